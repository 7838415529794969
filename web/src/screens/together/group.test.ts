import { expect, test, vi } from "vitest";
import company from "../../../../tests/fixtures/company-1.json?raw";
import group from "../../../../tests/fixtures/group-1.json?raw";
import { stubStorage } from "../../base/storage/testing";
import { companyAt } from "../../features/together/company";
import { lastGroup } from "./group";

vi.mock("../../base/router", () => ({}));
vi.mock("../../net/api", () => ({}));
vi.mock("../../table/effects/sounds", () => ({}));

test("the first versions of a stored group and a table's company open whole", () => {
  stubStorage().set("cabo/1/group", group).set("cabo/1/table/KWXPT/company", company);
  expect({ format: "cabo-group/1", ...lastGroup.read() }).toEqual(JSON.parse(group));
  expect(companyAt("KWXPT")).toEqual(JSON.parse(company).tokens);
});
