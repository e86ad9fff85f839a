// The light and the land of each region.

/** @import { FigureName } from "./figures.js" */
/** @import { RegionId } from "../engine/protocol/journey.d.ts" */

/**
 * @typedef {object} Look
 * @property {string[]} sky from the top to the horizon
 * @property {[colour: string, fromMiddle: number, height: number, radius: number]} sun
 * @property {string} [clouds] without them the sky has stars and the aurora
 * @property {[rock: string, snow: string, height: number][]} ranges the far one first
 * @property {string} [sea]
 * @property {string} [treeline]
 * @property {string[]} ground from the far band to the near one
 * @property {[edge: string, middle: string]} way
 * @property {[FigureName, colour: string, fromMiddle: number, depth: number, size: number][]} landmarks
 * @property {[FigureName, colour: string, size: number][]} scattered each is as likely as the others
 * @property {number} density the share of the free places on which something stands
 */

/** From the south to the north. @type {Record<RegionId, Look>} */
export const REGIONS = {
  coast: {
    sky: ["#8ecbee", "#c6e6f2", "#ffe9c7"],
    sun: ["#fff8dc", -105, 150, 22],
    clouds: "#ffffffd9",
    ranges: [
      ["#9dbbd6", "#f3f8fc", 92],
      ["#6f9bb4", "", 44],
    ],
    sea: "#3f9fc4",
    ground: ["#a9cf7a", "#97c56d", "#86ba63", "#77ae5b"],
    way: ["#c9b37c", "#f3e3b3"],
    landmarks: [
      ["geese", "#2b3f5590", 10, -130, 0.8],
      ["whale", "", -118, 30, 0.7],
      ["boat", "", -20, 26, 0.75],
      ["lighthouse", "", 108, 50, 1.15],
      ["boat", "", 300, 18, 0.5],
      ["cabin", "#d2452f", -330, 67, 0.75],
    ],
    scattered: [
      ["flowers", "#7b62d4", 0.85],
      ["flowers", "#f7f3e6", 0.7],
      ["tuft", "#4f8d47", 1],
      ["tuft", "#4f8d47", 1],
      ["rock", "#a5aeb0", 0.7],
      ["bush", "#4f9552", 0.9],
      ["spruce", "#2f7d55", 0.9],
    ],
    density: 0.5,
  },
  forest: {
    sky: ["#a5d8d0", "#d9ecc9", "#fbf0bd"],
    sun: ["#fffbe0", 110, 168, 20],
    clouds: "#ffffffa8",
    ranges: [
      ["#8fb7ae", "#f2f8ee", 150],
      ["#5f988a", "", 78],
    ],
    treeline: "#37785f",
    ground: ["#62a362", "#529659", "#458951", "#397b4a"],
    way: ["#8b6a3f", "#cfa970"],
    landmarks: [
      ["cabin", "#a8402e", 96, 48, 1.1],
      ["bear", "#5b3a24", -92, 52, 0.95],
      ["pond", "#86cbd8", -310, 56, 1.7],
      ["fire", "", 190, 58, 0.5],
    ],
    scattered: [
      ["spruce", "#1d6145", 1.15],
      ["spruce", "#287350", 1],
      ["spruce", "#17533f", 0.85],
      ["birch", "#b9d05a", 0.95],
      ["bush", "#2c6f43", 0.7],
      ["tuft", "#9ccb72", 1],
    ],
    density: 0.85,
  },
  tundra: {
    sky: ["#8b6fae", "#ee9a8e", "#ffd58f"],
    sun: ["#fff0c2", -88, 112, 36],
    clouds: "#ffd9c2a8",
    ranges: [
      ["#a9789f", "#ffe0d2", 132],
      ["#8a5579", "", 52],
    ],
    ground: ["#dba055", "#cf8a48", "#c07341", "#ad5f3e"],
    way: ["#8f5a3a", "#f0d09a"],
    landmarks: [
      ["moose", "#4a2c25", -86, 50, 1.15],
      ["geese", "#4a2c25a0", 96, -140, 0.9],
      ["tent", "#2f8f83", 92, 48, 1],
      ["fire", "", 140, 56, 0.42],
      ["pond", "#ffcf9e", 320, 44, 1.6],
      ["moose", "#4a2c25", -300, 26, 0.6],
    ],
    scattered: [
      ["flowers", "#e0448f", 0.9],
      ["bush", "#9c3230", 0.85],
      ["bush", "#e9b43f", 0.7],
      ["tuft", "#f5d48a", 1],
      ["tuft", "#f5d48a", 1],
      ["rock", "#8d7580", 0.75],
      ["birch", "#f4c13d", 0.75],
    ],
    density: 0.55,
  },
  ice: {
    sky: ["#4f8fcf", "#9ccaec", "#e4f3fb"],
    sun: ["#ffffff", 112, 178, 15],
    clouds: "#ffffff70",
    ranges: [
      ["#8db6dc", "#ffffff", 176],
      ["#b4d8f0", "#f4fbff", 84],
    ],
    ground: ["#f3f9fd", "#e4f1fa", "#d4e8f6", "#c3ddf1"],
    way: ["#8fb8d8", "#b3d3ea"],
    landmarks: [
      ["igloo", "", 98, 48, 1.1],
      ["pond", "#5fb0dc", -96, 50, 1.8],
      ["pond", "#dcedf8", -94, 51, 1.05],
      ["bear", "#fffdf2", -92, 52, 0.95],
      ["shards", "#8fd0f0", 290, 40, 1.7],
      ["shards", "#8fd0f0", -320, 46, 1.4],
    ],
    scattered: [
      ["shards", "#8fd0f0", 0.9],
      ["shards", "#a9dcf3", 0.55],
      ["drift", "#b3d3ea", 1],
      ["drift", "#ffffff", 1.1],
      ["pond", "#8cc8e8", 0.5],
    ],
    density: 0.42,
  },
  lights: {
    sky: ["#0b1033", "#17265a", "#22587a"],
    sun: ["#fff3c4", -124, 190, 11],
    ranges: [
      ["#3b5a96", "#a9c5e8", 92],
      ["#2a4279", "", 44],
    ],
    treeline: "#14234a",
    ground: ["#5478ad", "#47689f", "#3b5990", "#314b80"],
    way: ["#6c8fc2", "#a9c5e8"],
    landmarks: [
      ["cabin", "#dbe9fb", 92, 48, 1.1],
      ["wolf", "#111a38", -96, 48, 1],
      ["lantern", "", 38, 54, 0.5],
      ["lantern", "", 146, 58, 0.5],
      ["pond", "#59d9b1", -320, 54, 1.6],
    ],
    scattered: [
      ["snowy", "#1a3558", 1.1],
      ["snowy", "#1f4563", 0.8],
      ["snowy", "#1a3558", 0.9],
      ["drift", "#6c8fc2", 1],
      ["drift", "#6c8fc2", 0.8],
    ],
    density: 0.55,
  },
};
