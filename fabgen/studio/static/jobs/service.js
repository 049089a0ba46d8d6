// Order from a service: one that cuts, or one that prints cards.

import { byId, control } from "../dom.js";
import { CUTTING_SERVICES, OF_ONES_OWN_LASER } from "../project.js";
import { change } from "../store.js";
import { gamesOrder, wishOf } from "../wishes.js";
import { print } from "./print.js";

const NOT_FOR_A_PRINTED_DECK = /^(games$|board\.|tiles\.|print\.(services|bookworms))/;

/** @param {Project} project */
const cuts = (project) => CUTTING_SERVICES.includes(project.service);

/** @type {Job} */
export const service = {
  title: "Order from a service",
  scope: "options",
  steps: () => ["service", "letters", "options"],

  applies: (key, project) =>
    cuts(project) ? !OF_ONES_OWN_LASER.test(key) : print.applies(key, project) && !NOT_FOR_A_PRINTED_DECK.test(key),

  order(project) {
    const asCards = { "machine.name": "none", games: "ravel", "print.services": project.service };
    return gamesOrder(wishOf(project, service, cuts(project) ? { "machine.name": project.service } : asCards));
  },

  facts: ({ project, preview }) =>
    cuts(project) ? [["Sheets", preview?.sheets]] : [["Files", "Card images at 300 dpi"]],
  download: () => ({ title: "Download the files to order" }),

  show({ project }) {
    control("service").value = project.service;
  },
};

byId("service").oninput = () =>
  change("the change of service", (project) => Object.assign(project, { service: control("service").value }));
