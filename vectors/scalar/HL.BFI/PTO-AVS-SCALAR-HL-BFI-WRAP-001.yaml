id: PTO-AVS-SCALAR-HL-BFI-WRAP-001
summary: HL.BFI on runs of every kind, those that wrap included
instruction: HL.BFI
origin: avs fill, with the model's results
rule: The low bits of SrcR replace a run that may wrap, and the rest of SrcL stays
given: {a2: -91}
run: hl.bfi a0, a1, 0, 63, ->a2
cases:
- name: bits 0 to 63
  given: {a0: 0xc10238f276dc6bde, a1: 0x5e18d8cb8b798c29}
  expect: {a2: 0x5e18d8cb8b798c29}
- name: bits 0 to 63, inverted
  given: {a0: 0x3efdc70d89239421, a1: 0xa1e72734748673d6}
  expect: {a2: 0xa1e72734748673d6}
- name: bits 0 to 0
  given: {a0: 0x7110439b38592dde, a1: 0x1cbb74a8f7755c5d}
  run: hl.bfi a0, a1, 0, 0, ->a2
  expect: {a2: 0x7110439b38592ddf}
- name: bits 0 to 0, inverted
  given: {a0: 0x8eefbc64c7a6d221, a1: 0xe3448b57088aa3a2}
  run: hl.bfi a0, a1, 0, 0, ->a2
  expect: {a2: 0x8eefbc64c7a6d220}
- name: bits 63 to 63
  given: {a0: 0xa5d8d5b82c137bbc, a1: 0xaf9e6319463b351e}
  run: hl.bfi a0, a1, 63, 63, ->a2
  expect: {a2: 0x25d8d5b82c137bbc}
- name: bits 63 to 63, inverted
  given: {a0: 0x5a272a47d3ec8443, a1: 0x50619ce6b9c4cae1}
  run: hl.bfi a0, a1, 63, 63, ->a2
  expect: {a2: 0xda272a47d3ec8443}
- name: bits 8 to 23
  given: {a0: 0x3aaf2b3eea62ec68, a1: 0xa102cbda471b0149}
  run: hl.bfi a0, a1, 8, 23, ->a2
  expect: {a2: 0x3aaf2b3eea014968}
- name: bits 8 to 23, inverted
  given: {a0: 0xc550d4c1159d1397, a1: 0x5efd3425b8e4feb6}
  run: hl.bfi a0, a1, 8, 23, ->a2
  expect: {a2: 0xc550d4c115feb697}
- name: bits 32 to 63
  given: {a0: 0xfd062a404cd8e1a0, a1: 0x3f95c0d271af94cc}
  run: hl.bfi a0, a1, 32, 63, ->a2
  expect: {a2: 0x71af94cc4cd8e1a0}
- name: bits 32 to 63, inverted
  given: {a0: 0x2f9d5bfb3271e5f, a1: 0xc06a3f2d8e506b33}
  run: hl.bfi a0, a1, 32, 63, ->a2
  expect: {a2: 0x8e506b33b3271e5f}
- name: bits 63 to 0
  given: {a0: 0xc42feaf15e799fcc, a1: 0x27cfdcedf7f3c9c2}
  run: hl.bfi a0, a1, 63, 0, ->a2
  expect: {a2: 0x442feaf15e799fcd}
- name: bits 63 to 0, inverted
  given: {a0: 0x3bd0150ea1866033, a1: 0xd8302312080c363d}
  run: hl.bfi a0, a1, 63, 0, ->a2
  expect: {a2: 0xbbd0150ea1866032}
- name: bits 60 to 3
  given: {a0: 0x26c580e1e0ef473f, a1: 0xd55bf665fb55cc32}
  run: hl.bfi a0, a1, 60, 3, ->a2
  expect: {a2: 0x26c580e1e0ef4733}
- name: bits 60 to 3, inverted
  given: {a0: 0xd93a7f1e1f10b8c0, a1: 0x2aa4099a04aa33cd}
  run: hl.bfi a0, a1, 60, 3, ->a2
  expect: {a2: 0xd93a7f1e1f10b8cc}
- name: bits 40 to 31
  given: {a0: 0x8bb5150dac70e9fa, a1: 0x5f7416cd47264602}
  run: hl.bfi a0, a1, 40, 31, ->a2
  expect: {a2: 0x2646020d7416cd47}
- name: bits 40 to 31, inverted
  given: {a0: 0x744aeaf2538f1605, a1: 0xa08be932b8d9b9fd}
  run: hl.bfi a0, a1, 40, 31, ->a2
  expect: {a2: 0xd9b9fdf28be932b8}
- name: bits 33 to 31
  given: {a0: 0xed9c3346f68f3869, a1: 0x454199f34aa102b0}
  run: hl.bfi a0, a1, 33, 31, ->a2
  expect: {a2: 0x954205608a8333e6}
- name: bits 33 to 31, inverted
  given: {a0: 0x1263ccb90970c796, a1: 0xbabe660cb55efd4f}
  run: hl.bfi a0, a1, 33, 31, ->a2
  expect: {a2: 0x6abdfa9f757ccc19}
- name: bits 1 to 0
  given: {a0: 0xba5a667206ec3cd9, a1: 0xd8f2e70ff00ec713}
  run: hl.bfi a0, a1, 1, 0, ->a2
  expect: {a2: 0xb1e5ce1fe01d8e27}
- name: bits 1 to 0, inverted
  given: {a0: 0x45a5998df913c326, a1: 0x270d18f00ff138ec}
  run: hl.bfi a0, a1, 1, 0, ->a2
  expect: {a2: 0x4e1a31e01fe271d8}
