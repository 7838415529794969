/** What is stored about a player, where, and for how long. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { backend } from "#backend";
import { LinkButton, Loading, Page, useLoad } from "../../base/ui";
import { msg, t } from "../../base/words";
import { api } from "../../net/api";
import type { Privacy } from "../../protocol";
import { contactLink } from "./contact";
import { ForgetMe } from "./ForgetMe";
import { justForgotten } from "./forget";
import "./manners.css";

const days = (days: number) => msg("manners-days", { days });

const Part = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="box privacy">
    <h2>{title}</h2>
    {children}
  </section>
);

function Contact({ contact }: Privacy) {
  if (!contact) return <p>{t("manners-no-contact")}</p>;
  const href = contactLink(contact);
  return <p translate={false}>{href ? <a href={href}>{contact}</a> : contact}</p>;
}

function OnAServer() {
  const { value: server, ...loading } = useLoad(() => api<Privacy>("privacy"));
  if (!server) return <Loading {...loading} />;
  const kept = { days: days(server.keep_days), named: days(server.keep_named_days) };
  const reports = { days: days(server.report_days), ban: days(server.most_ban_days) };
  return (
    <Page wide title={t("menu-privacy")}>
      <p>{t("manners-no-account")}</p>
      <Part title={t("manners-on-server")}>
        <p>{t("manners-tables", kept)}</p>
        {server.public && <p>{t("manners-quick")}</p>}
        <p>{t("manners-reports", reports)}</p>
        <p>{t("manners-addresses")}</p>
      </Part>
      <Part title={t("manners-in-browser")}>
        <p>{t("manners-browser")}</p>
      </Part>
      <Part title={t("manners-operator")}>
        <Contact {...server} />
      </Part>
      <Part title={t("menu-forget")}>
        <ForgetMe />
      </Part>
    </Page>
  );
}

const WithoutAServer = () => (
  <Page wide title={t("menu-privacy")}>
    <p>{t("manners-no-server")}</p>
    <Part title={t("manners-in-browser")}>
      <p>{t("manners-browser")}</p>
      <p>{t("manners-browser-tables")}</p>
    </Part>
    <Part title={t("manners-as-host")}>
      <backend.Disclosure />
    </Part>
    <Part title={t("manners-as-guest")}>
      <p>{t("manners-guest")}</p>
    </Part>
  </Page>
);

function Forgotten() {
  useEffect(
    () => () => {
      justForgotten.value = false;
    },
    [],
  );
  return (
    <Page title={t("manners-forgotten-title")}>
      <p role="status">{t("manners-forgotten")}</p>
      <LinkButton look="primary" path="/" label={t("common-to-home")} />
    </Page>
  );
}

export function PrivacyScreen() {
  if (justForgotten.value) return <Forgotten />;
  return backend.has.remoteTables ? <OnAServer /> : <WithoutAServer />;
}
