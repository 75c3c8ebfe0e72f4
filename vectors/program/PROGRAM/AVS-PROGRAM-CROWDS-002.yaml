id: AVS-PROGRAM-CROWDS-002
summary: "PROGRAM: repeated crowds"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A few steps end as they would one at a time, wherever in a core's queues they fall
given: {a3: 0x575, a4: 21, a5: 0xd6, a6: 0x9e3779b97f4a7c15}
cases:
- name: registers 1
  given: {a0: 0xb2624446e66bd3b8, a1: 0x15878bdfec, a2: 0xb26ea, a3: 0x9e3, a4: -10, a5: 71}
  run: |
    C.BSTART.STD FALL
    (addi a0, 32, ->a3; sll a1, a3, ->a2; c.movi 1, ->a1; add a1, a2, ->a4; addi a0, 32, ->a0; sll a3, a5, ->a2; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xb2624446e66bd858, a1: 1, a2: 0xc000000000000000, a3: 0xb2624446e66bd858, a4: 0x1000001, a5: 0xde0497cf65c3ef50, x3: 0xb2fabab16ce44402}
- name: registers 2
  given: {a0: 0x30b671e4790302fe, a1: 0x2368bcc393, a2: 0x7aae3, a3: 0xb38, a4: -26, a5: 0xb5}
  run: |
    C.BSTART.STD FALL
    (div a0, a5, ->a2; mul a0, a2, ->u; c.movr a2, ->u; sub u#1, u#2, ->a4; c.movr a2, ->t; c.add t#1, a5, ->t; sub t#1, t#2<<1, ->a3; addi a3, 0, ->a0; div a3, a5, ->a1; c.movr a2, ->t; c.add t#1, a4, ->t; sub t#1, t#2<<1, ->a4; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e67973aa, a1: 1, a2: -1, a3: 0x3fcd1e15e67973aa, a4: 0xa195a45c672ef794, a5: 0xde0497cf65c3efbe, x3: 0x8b5d106de202cdd0, t: [0xa195a45c672ef792, -1, 0x3fcd1e15e67973a8, -1], u: [-1, 0x5e6a5ba398d1086c, 0, 0]}
- name: registers 3
  given: {a0: 0x9c70e2b545285a54, a1: 0xb20f3a1d41, a2: 0xa1191, a3: 0xb09, a4: 0x8b, a5: 0xd9}
  run: |
    C.BSTART.STD FALL
    (lui -0x7ffff, ->a2; mulw a5, a0, ->a1; sub a1, a2, ->a4; addiw a4, 0, ->a1; mulw a5, a0, ->a0; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0x7ffff000, a2: 0xffffffff80001000, a4: 0x7ffff000, a5: 0xde0497cf65c3efe2, x3: 0xffffffff5635cf3c}
- name: registers 4
  given: {a0: 0x595e610b74b09486, a1: 0x37208f4b6c, a2: 0x5dac2, a3: 0x4da, a4: 0xb7, a5: 0xb1}
  run: |
    C.BSTART.STD FALL
    (hl.div a2, a0, ->a3, a2; hl.mul a1, a2, ->a1, a0; srai a3, 32, ->a3; addw a0, a4, ->a0; hl.div a3, a3, ->a4, a4; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3efba, x3: 0xaad11d547385397e}
- name: registers 5
  given: {a0: 0x83f03f2e4d7e6c49, a1: 0x73375d9ae5, a2: 0x6e226, a3: 0x319, a4: 0x84, a5: 78}
  run: |
    C.BSTART.STD FALL
    (divuw a1, a4, ->a0; rem a5, a0, ->a4; or a2, a4, ->a2; madd a0, a2, a2, ->a1; rem a1, a0, ->a2; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0x3fcd1e15e6797342, a2: 0x3fcd1e15e6797342, a4: 0x3fcd1e15e6797342, a5: 0xde0497cf65c3ef57, x3: 0x6538c02f91d2661c}
- name: registers 6
  given: {a0: 0x28a68788ac9101d6, a1: 0x1cf47339e7, a2: 0x93615, a3: 0x85, a4: 56, a5: 0x80}
  run: |
    C.BSTART.STD FALL
    (xor a2, a2, ->a2; max a1, a2, ->a1; mul a5, a5, ->a4; c.movr a1, ->a3; c.movr a3, ->a0; xor a3, a4, ->a3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x1cf47339e7, a2: 0, a3: 0x1642960633ca5577, a4: 0x1642961ac7b96c90, a5: 0xde0497cf65c3ef89, x3: 0x411bd60743f81579}
- name: registers 7
  given: {a0: 0xadf55b390c594e9c, a1: 0xffffffee2142601c, a2: 0xd937, a3: 0xfffffffffffffd89, a5: 85}
  run: |
    C.BSTART.STD FALL
    (csel a0, a5, a5, ->a1; c.movr a1, ->a4; c.movr a1, ->a2; cmp.lt a1, a1, ->a1; c.movr a0, ->a0; c.movr a3, ->a3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0x3fcd1e15e6797349, a4: 0x3fcd1e15e6797349, a5: 0xde0497cf65c3ef5e, x3: 0x5d1b88691875b72f}
- name: registers 8
  given: {a0: 0x4c3ea223ff65e4a9, a1: 0x7b894dc2e7, a2: 0x1f39a, a3: 0x93c, a4: 36, a5: 56}
  run: |
    C.BSTART.STD FALL
    (slli a0, 32, ->a0; remuw a5, a0, ->a3; c.movi 1, ->a1; srli a3, 32, ->a2; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 1, a2: 0xffffffff, a3: 0xffffffffe679732c, a5: 0xde0497cf65c3ef41, x3: 0xff65e4c227c6d6cd}
- name: registers 9
  given: {a0: 0xb8961779dec163c4, a1: 0x8f7398c26, a2: 0xfffffffffffd5a07, a3: 0x8b0, a4: 106, a5: 61}
  run: |
    C.BSTART.STD FALL
    (addi a2, 32, ->a1; mulw a0, a5, ->a2; srli a2, 32, ->a0; lui -0x7ffff, ->a4; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 32, a2: 0, a4: 0xffffffff80001000, a5: 0xde0497cf65c3ef46, x3: 0xffffffeda8293a0f}
- name: registers 10
  given: {a0: 0xfb35d39c6f663d, a1: 0xae4e7974eb, a2: 0x30eb5, a3: 0x28a, a4: 0xb8, a5: 60}
  run: |
    C.BSTART.STD FALL
    (sll a0, a0, ->a4; csel a5, a4, a4, ->a2; addiw a1, 0, ->a1; c.movr a1, ->t; c.add t#1, a4, ->t; sub t#1, t#2<<1, ->a3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0x4e7974eb, a2: 0xa000000000000000, a3: 0x9fffffffb1868b15, a4: 0xa000000000000000, a5: 0xde0497cf65c3ef45, x3: 0x6000000000000000, t: [0xa00000004e7974eb, 0x4e7974eb, 0xa00000004e7974eb, 0x4e7974eb]}
- name: registers 11
  given: {a0: 0xdaa20c3ff33175b3, a1: 0xffffffd1d7b01d82, a2: 0x33b90, a3: -135, a4: 0x9d, a5: 0x95}
  run: |
    C.BSTART.STD FALL
    (c.movr a3, ->a0; add a5, a0, ->a4; xor a4, a1, ->a3; hl.mul a1, a4, ->a1, a2; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xfd30190051357d45, a1: 0x79a3d01000000000, a2: 0xe71e32afa58ebae0, a3: 0xab73c5ae37aef0ce, a4: 0x3cfd371637aef0ce, a5: 0xde0497cf65c3ef9e, x3: 0x64fe9690ad64b441}
- name: registers 12
  given: {a0: 0xc8010fc702c05a2a, a1: 0x76ead5bf01, a2: 0x98acb, a3: 0xb15, a4: 88, a5: 81}
  run: |
    C.BSTART.STD FALL
    (max a2, a5, ->a2; c.movr a1, ->a4; mul a0, a0, ->a4; srai a5, 32, ->a1; mul a1, a2, ->a0; mul a0, a0, ->a2; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xbdf98ee8b1d55500, a1: 0x3fcd1e15, a2: 0xd27ec1508e390000, a4: 0x405000fd26ea4100, a5: 0xde0497cf65c3ef5a, x3: 0xcb769e50aa1b55c6}
- name: registers 13
  given: {a0: 0x9bbdd4c4c48d61cc, a1: 0x8450ff7c92, a2: 0x4b733, a3: 0xaaf, a4: -34, a5: 0xf8}
  run: |
    C.BSTART.STD FALL
    (or a0, a0, ->a4; div a1, a5, ->a2; madd a3, a2, a5, ->a3; c.movr a4, ->a1; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0x9bbdd4c4c48d61cc, a2: -1, a3: 0x103b598770d7f6ec, a4: 0x9bbdd4c4c48d61cc, a5: 0xde0497cf65c3f001, x3: 0x59dd2cbf2dcc611e}
- name: registers 14
  given: {a0: 0x2b7549290a2b537b, a1: 0x3973f34ee2, a2: 0x30b16, a3: 0x2b5, a4: 31, a5: 98}
  run: |
    C.BSTART.STD FALL
    (divuw a0, a2, ->a4; addw a4, a5, ->a3; cmp.lt a2, a5, ->a2; rem a2, a2, ->a1; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 1, a3: 0xffffffffe6797356, a4: 0, a5: 0xde0497cf65c3ef6b, x3: 0x48187f9e2}
- name: registers 15
  given: {a0: 0xa2cac0418449053a, a1: 0x6813b75261, a2: 0xbedb5, a3: 0x6c3, a4: 73, a5: 4}
  run: |
    C.BSTART.STD FALL
    (hl.div a2, a4, ->a4, a0; remuw a3, a0, ->a1; addi a0, 0, ->a3; sub a5, a3, ->a4; addi a5, 0, ->a2; hl.div a2, a1, ->a2, a2; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: -4, a1: 50, a2: 12, a3: -4, a4: 0x3fcd1e15e67972fc, a5: 0xde0497cf65c3ef0d, x3: 0xbc393ba1b9f27e50}
- name: registers 16
  given: {a0: 0xa0e7bb3b624546af, a1: 0x25b146a668, a2: 0x2ae5f, a3: 0x7a1, a4: -60, a5: 117}
  run: |
    C.BSTART.STD FALL
    (max a2, a0, ->a0; mul a0, a5, ->u; c.movr a0, ->u; sub u#1, u#2, ->a4; slli a4, 32, ->a2; addi a1, 0, ->a0; addi a1, 0, ->a1; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x25b146a668, a2: 0x2763adc000000000, a4: 0x6544e79f2763adc0, a5: 0xde0497cf65c3ef7e, x3: 0x125f2f4d9d0d774c, u: [0x25b146a668, 0x9abb188689e2f8a8, 0x124fbad000000000, 0x30c7fc4000000000]}
- name: registers 17
  given: {a0: 0xff772e471c680491, a1: 0x77d3151974, a2: 0x84b23, a3: 0xfffffffffffffd9f, a4: 0x80, a5: 0xcc}
  run: |
    C.BSTART.STD FALL
    (or a3, a0, ->a2; hl.mul a5, a2, ->a1, a0; xor a5, a0, ->a4; c.movr a4, ->a3; hl.mul a3, a4, ->a1, a3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xfffdef816aeaa524, a1: 0xc83bc809de39fb10, a2: 0xfff7b76fbd8ee56b, a3: 0xfe790913563d2df, a4: 0xc030f1948c93d6e4, a5: 0xde0497cf65c3efd5, x3: 0xa0eb8a49118f3314}
- name: registers 18
  given: {a0: 0x94a28336700cbc6, a1: 0xffffffd93605b0c7, a2: 0x19e13, a3: 0xfffffffffffffdae, a4: -62, a5: 0xc2}
  run: |
    C.BSTART.STD FALL
    (slli a2, 32, ->a0; c.movr a0, ->a1; divuw a3, a5, ->a2; mul a4, a5, ->u; c.movr a5, ->u; sub u#1, u#2, ->a3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0xb37a6763b7e379ca, a5: 0xde0497cf65c3efcb, x3: 0x7aff55e6cb4590da, u: [0x3fcd1e15e67973b6, 0x8c52b6b22e95f9ec, 0xa195a45c672ef7a1, 0xddc2319f02a00702]}
- name: registers 19
  given: {a0: 0xea0dd5f23fc664ca, a1: 0x497c3cc639, a2: 0x7eb4, a4: -30, a5: 19}
  run: |
    C.BSTART.STD FALL
    (mulw a5, a0, ->a4; c.movr a3, ->t; c.add t#1, a5, ->t; sub t#1, t#2<<1, ->a0; sub a5, a0, ->a3; srai a5, 32, ->a2; srai a2, 32, ->a4; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e6796d92, a2: 0x3fcd1e15, a4: 0, a5: 0xde0497cf65c3ef1c, x3: 0x9c52ac94c4197dcb, t: [0x3fcd1e15e679787c, 0x575, 0xa195a45c672efc67, 0x575]}
- name: registers 20
  given: {a0: 0x15f908f213b30b9b, a1: 0x53fd2433a5, a2: 0xa2f58, a3: 0xfffffffffffffe52, a4: 107, a5: 37}
  run: |
    C.BSTART.STD FALL
    (sll a4, a2, ->a4; csel a2, a5, a4, ->a0; c.movr a3, ->a1; cmp.lt a5, a2, ->a2; c.movr a2, ->a3; csel a4, a5, a2, ->a1; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e6797319, a1: 0x3fcd1e15e6797319, a2: 0, a3: 0, a4: 0x3580000000000, a5: 0xde0497cf65c3ef2e, x3: 0x98b6cce5e1931728}
- name: registers 21
  given: {a0: 0x6bd154bcdb340a08, a1: 0x8939368eba, a2: 0xad19e, a3: 0xfffffffffffffd03, a4: -3, a5: 70}
  run: |
    C.BSTART.STD FALL
    (c.movi 1, ->a4; hl.div a5, a1, ->a1, a2; srli a3, 32, ->a2; rem a5, a4, ->a0; rem a4, a3, ->a3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 1, a4: 1, a5: 0xde0497cf65c3ef4f, x3: 0x100000037}
- name: registers 22
  given: {a0: 0x21f0b3825c506670, a1: 0x97dc68a32, a2: 0x9477f, a3: 0x781, a4: 0xa3, a5: 0xb7}
  run: |
    C.BSTART.STD FALL
    (lui -0x7ffff, ->a4; mul a5, a5, ->a0; madd a5, a1, a4, ->a1; addi a2, 32, ->a0; madd a0, a0, a1, ->a3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x9479f, a1: 0x3b303739e73b0000, a3: 0x3b303790047294c1, a4: 0xffffffff80001000, a5: 0xde0497cf65c3efc0, x3: 0x7e79243b08fc577c}
- name: registers 23
  given: {a0: 0x78e16fae634f98ef, a1: 0xc69156f0f, a2: 0x1b982, a3: 0xb44, a4: 8, a5: 110}
  run: |
    C.BSTART.STD FALL
    (add a1, a3, ->a4; addiw a4, 0, ->a2; remuw a3, a0, ->a2; addw a5, a2, ->a3; addw a3, a3, ->a0; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3036f150, a2: 0x31a20546, a3: 0x181b78a8, a4: 0xc377369c9, a5: 0xde0497cf65c3ef77, x3: 0x1e2bb36d5dd}
- name: registers 24
  given: {a0: 0x5207f49edcd51e1, a1: 0x4a329fe5e, a2: 0x15306, a3: 0x1de, a4: 107, a5: 20}
  run: |
    C.BSTART.STD FALL
    (c.movi 1, ->a1; srai a5, 32, ->a4; add a3, a2, ->a3; div a4, a1, ->a0; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15, a1: 1, a3: 0x3101bc, a4: 0x3fcd1e15, a5: 0xde0497cf65c3ef1d, x3: 0xffffffff3c489bad}
- name: registers 25
  given: {a0: 0xeb0d2aece216208a, a1: 0x168e102490, a2: 0x42bef, a3: 0x938, a4: 69, a5: 0xcd}
  run: |
    C.BSTART.STD FALL
    (lui -0x7ffff, ->a3; sll a3, a3, ->a2; srli a4, 32, ->a0; or a3, a4, ->a4; or a4, a1, ->a1; sll a2, a4, ->a3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffff, a1: 0xffffffff8e1034d5, a2: 0xffffffff80001000, a3: 0xfffffff000020000, a4: 0xffffffff80001045, a5: 0xde0497cf65c3efd6, x3: 0xfffffd9e88a64c9e}
- name: registers 26
  given: {a0: 0xa715f1c6c699baa, a1: 0x6aaef2a17c, a2: 0x68126, a3: 0xfffffffffffffebf, a4: -62, a5: 0xc6}
  run: |
    C.BSTART.STD FALL
    (mul a4, a1, ->u; c.movr a5, ->u; sub u#1, u#2, ->a2; max a1, a0, ->a1; addi a5, 0, ->a0; div a5, a4, ->a3; div a0, a1, ->a4; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e67973ba, a1: 0x78dde6e5fd29f11a, a2: 0x3fcd1e15e67973ba, a3: 0, a4: 0, a5: 0xde0497cf65c3efcf, x3: 0x3bc846491bf12eb4, u: [0x3fcd1e15e67973ba, 0, 0xa195a45c672ef7a5, 0]}
- name: registers 27
  given: {a0: 0x890e4d44d54099e9, a1: 0xffffffdfa321a876, a2: 0xaebe9, a3: 0x4ae, a4: 93}
  run: |
    C.BSTART.STD FALL
    (addi a0, 32, ->a3; divuw a1, a5, ->a1; hl.div a0, a0, ->a2, a0; xor a3, a5, ->a3; hl.div a4, a5, ->a4, a2; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0x3fcd1e15e67973ea, a4: 0, a5: 0xde0497cf65c3efdf, x3: 0x2560f9d9fdcaac95}
- name: registers 28
  given: {a0: 0xf051731a7b54efca, a1: 0xfffffff0387e480f, a2: 0x53452, a3: 0x1d4, a4: -17, a5: 72}
  run: |
    C.BSTART.STD FALL
    (mul a5, a2, ->a0; c.movr a0, ->a4; addiw a5, 0, ->a3; c.movr a4, ->t; c.add t#1, a1, ->t; sub t#1, t#2<<1, ->a1; addiw a2, 0, ->a4; c.movr a3, ->a3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xb03d9633be7b1938, a1: 0xc38ca532d984badb, a3: 0xffffffffe679733c, a4: 0x53452, a5: 0xde0497cf65c3ef51, x3: 0x3ebe3071fd12d20b, t: [0x2407d19a567aed4b, 0xb03d9633be7b1938, 0x2e0918596e04010f, 0x5d1f6e796b02167e]}
- name: registers 29
  given: {a0: 0xf96b0da0ba6e63f5, a1: 0x47a9b402ce, a2: 0xfffffffffffff14b, a3: 0xba2, a4: 28, a5: 68}
  run: |
    C.BSTART.STD FALL
    (hl.mul a0, a5, ->a1, a4; slli a1, 32, ->a3; cmp.lt a3, a4, ->a3; c.movr a4, ->a0; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a3: 0, a4: 0, a5: 0xde0497cf65c3ef4d, x3: 0x400ab3e86bd945f}
- name: registers 30
  given: {a0: 0x7d3473893c7013c5, a1: 0x5f10fbca90, a2: 0xffffffffffffa626, a3: 0xcb, a4: 0xad, a5: 118}
  run: |
    C.BSTART.STD FALL
    (csel a2, a5, a0, ->a1; madd a1, a2, a5, ->a2; mulw a5, a3, ->a0; sub a1, a5, ->a3; madd a3, a3, a3, ->a2; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x42679b4e, a1: 0x3fcd1e15e679736a, a2: 0, a3: 0, a5: 0xde0497cf65c3ef7f, x3: 0x884c2e9e03e6a420}
- name: registers 31
  given: {a0: 0x1dd216a32efe0202, a1: 0x6614e77b35, a2: 0xfffffffffffce856, a3: 0xfffffffffffffcdc, a4: -19, a5: 0x99}
  run: |
    C.BSTART.STD FALL
    (addw a0, a5, ->a2; rem a3, a2, ->a0; remuw a1, a0, ->a3; c.movr a4, ->a1; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: -19, a1: -19, a2: 0xffffffffe679738d, a3: 0, a5: 0xde0497cf65c3efa2, x3: 0x6b2aa9202}
- name: registers 32
  given: {a0: 0xaa8ab9e9efe03644, a1: 0xaf5c8ebc0c, a2: 0x85be2, a3: 0xfffffffffffffdd1, a4: 0xa0, a5: 34}
  run: |
    C.BSTART.STD FALL
    (rem a0, a1, ->a3; hl.div a0, a0, ->a4, a1; or a2, a1, ->a0; mul a3, a4, ->u; c.movr a0, ->u; sub u#1, u#2, ->a4; hl.div a2, a0, ->a2, a1; mul a5, a4, ->u; c.movr a5, ->u; sub u#1, u#2, ->a1; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0x3fcd1e15e6797316, a2: 1, a3: 1, a4: 0, a5: 0xde0497cf65c3ef2b, x3: 0x31257fae4de5b0c0, u: [0x3fcd1e15e6797316, 0, 1, 1]}
- name: accesses 1
  given: {a0: 0x1573f1e826531408, a1: 0x1d0de11609, a2: 0x436a7, a3: 0x44e, a4: 69, a5: 41, a6: 0xc40, a7: 0x448, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: 9ff8a4cc4a2411ce ef5037713da065ff 06fab0ad97d810b3 c7b5e730897618a8 34d2dae092f226f5 853fd30178a2a742}}
  run: C.BSTART.STD FALL; (sdi a2, [a6, 0]; ldi [a7, 0], ->a4; sdi a4, [s0, 0]; swapb [s0], a1, ->a2; add x3, a4, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37; C.BSTOP
  expect: {a2: 0xc7, a4: 0xa818768930e7b5c7, a5: 0xde0497cf65c3ef32, x3: 0x4b8921d4117d6286, memory: {0x438: 09b5e730897618a8, 0xc40: c7}}
- name: accesses 2
  given: {a0: 0x42c75298bf789da3, a1: 0x3bb266e3e9, a2: 0xfffffffffffe4abf, a3: 0x74a, a4: 61, a5: 65, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: b78a750595c2efd2 a88f873e8daa5464 9ab92f91ce865f78 afab371ec6a0a465 b272f25b52e34bb5 088114bf063a3f9f}}
  run: |
    C.BSTART.STD FALL
    (lw.xor [a6], a1, ->a3; sdi a3, [a6, 0]; ldi [a6, 0], ->a1; hl.ldip [a6, 0], ->a2, a0; hl.ldip [a6, 0], ->a4, a3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0x785f86ce912fb99a, a1: 0x3e878fa8, a2: 0x3e878fa8, a3: 0x785f86ce912fb99a, a4: 0x3e878fa8, a5: 0xde0497cf65c3ef4a, x3: 0xcb9cf7d11492f05c, memory: {0x43c: 00000000}}
- name: accesses 3
  given: {a0: 0x6919f8705456998, a1: 0xffffffe51429317b, a2: 0x8d545, a3: 81, a4: -11, a5: 0xf0, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 31f31730b64c598f 66dcf57b4641788e d1affafdf636bd81 ad91ef42f4fb9562 65a369d32860130a 827c57e292999d09}}
  run: C.BSTART.STD FALL; (ldi [a6, 0], ->a0; shi a2, [a6, 0]; sdi a4, [a7, 0]; ldi [a6, 0], ->a2; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a0: 0x8e7841467bf5d545, a2: 0x8e7841467bf5d545, a5: 0xde0497cf65c3eff9, x3: 0x2ec2de5fd50fad13, memory: {0x438: 45d5, 0x448: f5ffffffffffffff}}
- name: accesses 4
  given: {a0: 0x8c531ff7d8e70f19, a1: 0x2346ca121b, a2: 0x7b451, a3: -242, a4: 35, a5: 0xf2, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 5efef90fa897be7f 51eb564c59ab68c8 b35dcf3bbb17d0d6 badda003fcad3385 6586c7a3e6984dc4 95c094f5ce63609d}}
  run: C.BSTART.STD FALL; (ldi [a6, 0], ->a4; sdi a1, [a7, 0]; sdi a2, [a7, 0]; prfi.u [a7, 0]; prfi.u [a7, 0]; add x3, a4, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a4: 0xc868ab594c56eb51, a5: 0xde0497cf65c3effb, x3: 0xf720c3e8089002b5, memory: {0x430: 51b4070000000000}}
- name: accesses 5
  given: {a0: 0x35edcdc7ee9e7980, a1: 0x59958320ad, a2: 0xfffffffffffe4b2e, a3: 0xa96, a4: 96, a5: 0xdf, a6: 0xc40, a7: 0x440, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: d01e26d18ab5aa3d d75073ca369c669f e8806b60a2837679 82ace59bb9ebe9f6 7ae3b092ffabea9e 4303588d278920ef}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a3; sdi a2, [a7, 0]; ldi [s0, 0], ->a4; div a5, a4, ->a2; ldi [s0, 0], ->a0; ldi [a7, 0], ->a1; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x9f669c36ca7350d7, a1: 0, a2: 0, a3: 0, a4: 0x9f669c36ca7350d7, a5: 0xde0497cf65c3efe8, x3: 0x13a927d68553a956, memory: {0x440: 0000000000000000}}
- name: accesses 6
  given: {a0: 0x4c26eac02f286ab2, a1: 0xfffffff562d2787e, a2: 0x765c6, a3: 0x987, a4: 119, a5: 17, a6: 0x430, a7: 0x448, s0: 0x440, s1: 0x9e3779b97f4a7c15, memory: {0x430: 1a7253c4917b2acf 468c5a88ae1f4902 0aa28e085b57523c 6eace8838f6f66d9 046df01b21e03b48 c88a943485eb844b}}
  run: |
    C.BSTART.STD FALL
    (sdi a1, [a6, 0]; ldi [a7, 0], ->a0; ldi [s0, 0], ->t; casd [s0], t#1, a1, ->a4; swi a0, [s0, 0]; ldi [a6, 0], ->a3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0xd9666f8f83e8ac6e, a3: 0xfffffff562d2787e, a4: 0xfffffff583e8ac6e, a5: 0xde0497cf65c3ef1a, x3: 0xa8207416ee53379e, t: [0xfffffff583e8ac6e, 0xfffffff583e8ac6e, 0xfffffff583e8ac6e, 0xfffffff583e8ac6e], memory: {0x430: 7e78d262f5ffffff, 0x440: 6eace883f5ffffff}}
- name: accesses 7
  given: {a0: 0x1a026ede899b07f8, a1: 0x8baac522e2, a2: 0x83b02, a3: 0x64b, a4: -54, a5: 0xfe, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: ee918c5d3b29162d 4a517e9013090d4c a93a4786ecd89633 aec83c9e42bf126b 1cedc51df569e7cc 526fb3621f9bd545}}
  run: C.BSTART.STD FALL; (lwi [a6, 0], ->a1; sdi a5, [a7, 0]; sdi zero, [a7, 0]; ldi [a6, 0], ->a0; add x3, a1, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a0: 0x4c0d0913907e514a, a1: 0xffffffff907e514a, a5: 0xde0497cf65c3f007, x3: 0xfde24fc3c4837f64, memory: {0x448: 0000000000000000}}
- name: accesses 8
  given: {a0: 0xc6965b2a4b0361f2, a1: 0x4c8f0a5807, a2: 0x6ccd1, a3: 0x5a9, a4: 0x89, a5: 62, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 9ba4c89646747043 7de6184488ee117e a506cdfde8e09419 8ed0c08cbd158778 04f35d2b1c248633 6f552310f1d5601e}}
  run: |
    C.BSTART.STD FALL
    (lhui [a6, 0], ->a0; sdi a2, [a7, 0]; lbi [a7, 1], ->a2; ldi [a7, 0], ->a3; sdi a1, [a7, 0]; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xa49b, a2: -1, a3: -1, a5: 0xde0497cf65c3ef47, x3: 0x1e9689, memory: {0x448: 07580a8f4c000000}}
- name: accesses 9
  given: {a0: 0xb11365fafe99f5d, a1: 0x40b6f9f5e3, a2: 0xa54c, a3: 0x598, a4: 0x95, a5: 0x8e, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 94b16498bb19f43b 68ab84e9e343e5ff d9544bdabfd75f04 66f852e2c54e18dd 3c33a973e1c4c9af a5feada89b883ff2}}
  run: |
    C.BSTART.STD FALL
    (sbi a1, [a6, 0]; ldi [a6, 0], ->a1; sdi a1, [a6, 0]; hl.sdip a5, a1, [a6, 0]; hl.sdip a1, a1, [a6, 0]; add x3, a1, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a1: 0x3bf419bb9864b1e3, a5: 0xde0497cf65c3ef97, x3: 0xaa47b81d068db5cf, memory: {0x430: e3b16498bb19f43b e3b16498bb19f43b}}
- name: accesses 10
  given: {a0: 0x3497ad23b2620f9c, a1: 0xffffffd37573db64, a2: 0xffffffffffff2c7e, a3: 74, a4: -3, a5: 0xb6, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4d06155a75b7a597 828002d849c6e2aa 91e5950d3c434b0a 56628fab9971350e a4b85185893307f6 c319bd12ad5ce69f}}
  run: |
    C.BSTART.STD FALL
    (sdi a3, [a6, 0]; ld.add [a7], a2, ->a2; lwi [a7, 0], ->a3; ldi [a7, 0], ->a4; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a2: 0xad3fa18d62fef505, a3: 0xffffffffbd957de3, a4: 0xe70370f6bd957de3, a5: 0xde0497cf65c3efbf, x3: 0x48986f9e1a81af83, memory: {0x430: e37d95bdf67003e7, 0x440: 05f5fe6200000000}}
- name: accesses 11
  given: {a0: 0x893d2c91afec46f3, a1: 0x64838c8ae, a2: 0xfffffffffffcaca1, a3: 0x56d, a4: -51, a5: 0xa4, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: a656e52009ba9878 a06e9c2c5dbd389d 689e6916766cca7e b5ee892b4a0f90a8 261542ffcdc33f1e ad9936d7d340cbe7}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a0; hl.sdip a2, a3, [a6, 0]; sdi a0, [a6, 0]; div a0, a0, ->a2; add x3, a0, ->x3; add x3, a2, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0x7898ba0920e556a6, a2: 1, a5: 0xde0497cf65c3efad, x3: 0x6e12e351c1258623, memory: {0x438: 6d05000000000000}}
- name: accesses 12
  given: {a0: 0x2743a845fb52bfe7, a1: 0x6c05f95509, a2: 0xb9e89, a3: 0x621, a4: 125, a5: 60, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: e9370bb076f37466 e46efda53433da06 bf4a8491ae5a7392 5d46fff994bce164 a463e00ed3707b99 cfd0fa043b71af1c}}
  run: |
    C.BSTART.STD FALL
    (sdi zero, [a6, 0]; sdi a5, [a6, 0]; ldi [a6, 0], ->a4; swapb [a6], a0, ->a4; sdi a1, [a6, 0]; sdi zero, [a6, 0]; add x3, a4, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a4: 48, a5: 0xde0497cf65c3ef45, x3: 0x124e, memory: {0x438: 0000000000000000}}
- name: accesses 13
  given: {a0: 0x6e5132a19c867af5, a1: 0x940c02b036, a2: 0xbc1b0, a3: 0xfffffffffffffd34, a4: -16, a5: 100, a6: 0x440, a7: 0x840, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: b14d1eb77084fded 73233b04b009ea4b 5f610267a7ae3262 85801d15638e2589 8d5a71cb93a07ccc 4617683f7da83d2d}}
  run: |
    C.BSTART.STD FALL
    (shi a2, [a6, 0]; ldi [a6, 0], ->a1; ldi [a7, 0], ->a3; sdi a1, [s0, 0]; ldi [s0, 0], ->a4; ldi [s0, 0], ->a0; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x6232aea76702c1b0, a1: 0x6232aea76702c1b0, a3: 0, a4: 0x6232aea76702c1b0, a5: 0xde0497cf65c3ef6d, x3: 0x93f9ba95aa31fb50, memory: {0x438: b0c10267a7ae3262 b0c1}}
- name: accesses 14
  given: {a0: 0x446072be452dc3af, a1: 0x43c40c301b, a2: 0x8ccf9, a3: 114, a4: -42, a5: 58, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: d82be2f993fea818 a29833e9fd9acc87 f62a1713ec5e698f 06110535e6eecdaf 863194aeea91e814 5889b6049fe581cb}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a4; sdi a4, [a6, 0]; swi a2, [a6, 0]; prfi.u [a6, 0]; sdi a4, [a7, 0]; prfi.u [a6, 0]; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a4: 0xafcdeee60008ccf9, a5: 0xde0497cf65c3ef43, x3: 0x68c3873e3641e40a, memory: {0x438: f9cc0800e6eecdaf, 0x448: f9cc0800}}
- name: accesses 15
  given: {a0: 0xefa00a5344f81b86, a1: 0x5129bcfc49, a2: 0xfffffffffffd7307, a3: 0xfffffffffffffed8, a4: -30, a5: 66, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 5a752f54a335e716 f2042e1376611ca0 9015bc588c9de1a1 23fb440f68fc1a7f d1b0bab26bbf723f 1eb5d8a45908d232}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a1; lhui [a7, 0], ->a0; sdi a0, [a7, 0]; lw.xor [a7], a1, ->a2; ldi [a6, 0], ->a4; ldi [a7, 0], ->a3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x4f2, a1: 0x7f1afc680f44fb23, a2: 0x4f2, a3: 0xf44ffd1, a4: 0x7f1afc680f44fb23, a5: 0xde0497cf65c3ef4b, x3: 0xbdccf6169efca2f5, memory: {0x438: d1ff440f00000000}}
- name: accesses 16
  given: {a0: 0xa5f2900aea63f3b9, a1: 0x3c0d55065e, a2: 0xa886e, a3: 0x1d7, a4: -14, a5: 0x9a, a6: 0x440, a7: 0x430, s0: 0x840, s1: 0xc40, s2: 0x9e3779b97f4a7c15, memory: {0x430: a79afdaa91ecde9d 3786854a8081e8e5 ff6ac7ab646f23bd 9bdfa3a9b2cd1030 4b6d7ab13d4feb44 4052821b5cb6b461}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a0; hl.ldip [a7, 0], ->a3, a1; sdi a2, [s0, 0]; sdi a0, [a6, 0]; ldi [a7, 0], ->a4; sdi a4, [s1, 0]; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0xbd236f64abc76aff, a1: 0xe5e881804a858637, a3: 0x9ddeec91aafd9aa7, a4: 0x9ddeec91aafd9aa7, a5: 0xde0497cf65c3efa3, x3: 0x332a3333066d9114, memory: {0x840: 6e880a, 0xc40: a79afdaa91ecde9d}}
- name: accesses 17
  given: {a0: 0xc33814a035e46577, a1: 0x2846c398be, a2: 0x79c0, a3: 0x551, a4: 28, a5: 0xde, a6: 0x438, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: 27d7b1c30b5db8a7 993edcf314906df8 b37dd3542d36ebe9 0def70e04c50493b 67346e3547db6bc5 9cfc175fd1324dca}}
  run: C.BSTART.STD FALL; (ldi [a6, 0], ->a2; sdi a0, [a7, 0]; sdi a1, [a6, 0]; sbi a5, [a6, 1]; add x3, a2, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a2: 0x2846c3bdbe, a5: 0xde0497cf65c3efe7, x3: 0xf86d95bee7593f51, memory: {0x430: 7765e435a01438c3 bed2c34628000000}}
- name: accesses 18
  given: {a0: 0x9fd2faeeb2bfbd90, a1: 0x40b345436f, a2: 0x3f90c, a3: 0x21c, a4: -9, a5: 0xc6, a6: 0x438, a7: 0x440, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: ae1777abd427dcb1 08094cb50f5d490d dfbd4412f6796237 f1489e82610123ca e51357b8d7d34f6d 870311e6edc70a94}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->t; casd [a7], t#1, a3, ->a4; sdi a2, [s0, 0]; ldi [s0, 1], ->a3; ldi [a7, 0], ->a2; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a2: 0x376279f61244bddf, a3: 0x6d4fd3d7b85713e5, a4: 0x376279f61244bddf, a5: 0xde0497cf65c3efcf, x3: 0xcf00df4eec74c28f, t: [0xd495d0fb54c0908, 0xd495d0fb54c0908, 0xd495d0fb54c0908, 0xd495d0fb54c0908], memory: {0x448: dfbd4412f6796237}}
- name: accesses 19
  given: {a0: 0xab315177685bac2b, a1: 0xa315da6f49, a2: 0x4c3cf, a3: 43, a4: 117, a5: 0xce, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 47d340a2461c111b 9297428aa33ef19c 17858c7549ef3970 65f88be9a49fb298 c4f5e5a67b015473 f4ce9027096e36d4}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a1; sdi a1, [a6, 0]; lbi [a6, 1], ->a2; ld.add [a6], a3, ->a0; ld.add [a6], a0, ->a3; lbi [a6, 0], ->a4; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0xc50f526b1c31b7b7, a1: 0xc50f526b1c31b7b7, a2: -73, a3: 0x2bc3cd664a0fc872, a4: 41, a5: 0xde0497cf65c3efd7, x3: 0x2d499e5758203b4f, memory: {0x430: 29804166d11fd3f0}}
- name: accesses 20
  given: {a0: 0x2b4d8aa047cb47e3, a1: 0x5ecd6e6012, a2: 0xb27f0, a3: 0x852, a4: 127, a5: 120, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: d6a3ecf6610a76bb e575543d699618ae 4492b69d28825b3a 78d87e8c30b4e264 895920839b4e5566 22710e5d6599afac}}
  run: |
    C.BSTART.STD FALL
    (div a0, a2, ->a2; sdi a5, [a6, 0]; ldi [a6, 0], ->a0; ld.add [a7], a5, ->a3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e679736c, a2: 0, a3: 0xc16842afcdcc4506, a5: 0xde0497cf65c3ef81, x3: 0x50db439c9fe05bac, memory: {0x438: 6c7379e6151ecd3f, 0x448: 72b845b4c5603501}}
- name: accesses 21
  given: {a0: 0xc432bed8230c631a, a1: 0x12861571c3, a2: 0x341, a3: 40, a4: -11, a5: 0xe6, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: e40521d2ba27c791 c8f518562ed66fe6 9501d32a97c97f34 fde3e2f11636a0df 9da98d0c419f807d 9b11764ea49a1222}}
  run: |
    C.BSTART.STD FALL
    (sdi a4, [a6, 0]; sdi a1, [a7, 1]; ldi [a7, 0], ->a0; shi a5, [a7, 1]; ldi [a7, 0], ->a4; sdi a5, [a7, 1]; add x3, a0, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xdfa03616f7c5e3fd, a4: 0xdfa0361673dae3fd, a5: 0xde0497cf65c3efef, x3: 0xa44fa2825e09e722, memory: {0x438: fde3c5f71636a0df, 0x44a: da731636a0dfda73 79e6151ecd3f}}
- name: accesses 22
  given: {a0: 0x8e212e395360fc49, a1: 0x8143a6f224, a2: 0xaec9c, a3: 0xfffffffffffffd63, a4: 0xb5, a5: 17, a6: 0x440, a7: 0x448, s0: 0xc40, s1: 0x9e3779b97f4a7c15, memory: {0x430: 015e8a96dafa09ee 4a99600da42a2388 2f4028f99206137b dd49addfa17dba05 de4e8929444793c2 97bb91682b2750bd}}
  run: C.BSTART.STD FALL; (ldi [a6, 0], ->a3; lbi [a7, 0], ->a0; sdi a0, [a6, 0]; sdi a5, [s0, 0]; add x3, a3, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37; C.BSTOP
  expect: {a0: -35, a3: -35, a5: 0xde0497cf65c3ef1a, x3: 0x7b130692f9283634, memory: {0x440: ddffffffffffffff, 0xc40: 057379e6151ecd3f}}
- name: accesses 23
  given: {a0: 0xe05393944fcae9c8, a1: 0xffffffd0507e80a6, a2: 0x98dbd, a3: 0xbfb, a4: 49, a5: 0x9b, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 972356e4bc3d1d2d 72a232d734c86d07 9a596c2ed4c68641 2728a4118958a381 5b0887840a3beeef 353966c2bf69bdfa}}
  run: |
    C.BSTART.STD FALL
    (hl.sdip a2, a0, [a6, 0]; ldi [a6, 0], ->a1; sdi a0, [a6, 0]; sbi a1, [a6, 1]; sdi a5, [a6, 0]; sdi a1, [a6, 0]; add x3, a1, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a1: 0x98dbd, a5: 0xde0497cf65c3efa4, x3: 0x1617c51, memory: {0x440: bd8d090000000000 c8e9ca4f949353e0}}
- name: accesses 24
  given: {a0: 0xe9ad2ffe373cf7ec, a1: 0xffffffd1aaf13845, a2: 0xfffffffffffd40d4, a3: 0xd3, a4: -24, a5: 67, a6: 0x448, a7: 0x840, s0: 0x438, s1: 0x9e3779b97f4a7c15, memory: {0x430: ee4347fdc4aca32a 459539101acad386 b6c8e9ef5e72d942 782535150344eb66 b52fd298a6c963c5 8df205d4bc24552b}}
  run: |
    C.BSTART.STD FALL
    (hl.ldip [a6, 0], ->a3, a2; ldi [a7, 0], ->a0; sdi a4, [a6, 0]; ldi [s0, 0], ->a4; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a2: 0xc563c9a698d22fb5, a3: 0x86d3ca1a10399545, a4: 0x86d3ca1a10399545, a5: 0xde0497cf65c3ef4c, x3: 0xd9e8406bbbc805f1, memory: {0x448: 459539101acad386}}
- name: accesses 25
  given: {a0: 0x8719042d588cf841, a1: 0x5172d4dd32, a2: 0xfb05, a3: 0x40f, a4: 120, a5: 123, a6: 0x430, a7: 0x9e3779b97f4a7c15, memory: {0x430: 5592bc1bf48ea7e9 c5ad5bbd96b9ca86 dfa89cdd91dbe52f 8993d2ec97e317c8 3a4fc60869fd0c81 901c1dcfa32b404b}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 1], ->a1; ldi [a6, 0], ->a3; sdi a5, [a6, 0]; swapb [a6], a5, ->a2; swapb [a6], a2, ->a0; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 111, a1: 0x86cab996bd5badc5, a2: 111, a3: 0xa195a45c672ef75a, a5: 0xde0497cf65c3ef84, x3: 0xc179f03cbb4a419a, memory: {0x430: 6f7379e6151ecd3f}}
- name: accesses 26
  given: {a0: 0x15eaac3e2a4a8c15, a1: 0xa04df89dbf, a2: 0x35753, a3: 0x966, a4: -35, a5: 117, a6: 0x440, a7: 0x430, s0: 0x9e3779b97f4a7c15, memory: {0x430: f43280a6afefc488 d5aefee63be88481 adaafa43d79ecb62 9b34df30cc040198 0c727bb9d4a70dd0 a4e144284c3a914d}}
  run: |
    C.BSTART.STD FALL
    (lw.xor [a6], a2, ->a0; sdi zero, [a7, 0]; ldi [a7, 0], ->a2; sdi a2, [a6, 0]; sdi a4, [a6, 0]; ldi [a6, 0], ->a3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: -35, a2: 0, a3: -35, a5: 0xde0497cf65c3ef7e, x3: 0x43faa0b2, memory: {0x430: 0000000000000000, 0x440: ddffffffffffffff}}
- name: accesses 27
  given: {a0: 0x9e57e6372bdc0e95, a1: 0xb13e1283e9, a2: 0x8f117, a3: 0x19f, a4: 0x9a, a5: 0xd1, a6: 0x438, a7: 0x430, s0: 0x440, s1: 0x9e3779b97f4a7c15, memory: {0x430: adc7e2f4500d29e1 badb2209d90352bc 5fa24fca27fbce53 6b07d4f89775a142 593f54773b474879 4031be9c0fcbdccd}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a0; sdi a0, [a7, 0]; lhui [s0, 1], ->a4; prfi.u [a6, 0]; lhui [a6, 1], ->a1; ldi [s0, 0], ->a3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0xbc5203d90922dbba, a1: 0x922, a3: 0x53cefb27ca4fa25f, a4: 0xca4f, a5: 0xde0497cf65c3efda, x3: 0x54c4db1e8faac8f2, memory: {0x430: badb2209d90352bc}}
- name: accesses 28
  given: {a0: 0xb2aec7960becb846, a1: 0xfffffff2863869d2, a2: 0x90394, a3: 0x611, a4: 0xa1, a5: 0xe1, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: 91b54673a41e55ea 1a358b549ef6e27a a045f49626cc30bc 6179bffb673e2958 74ca833f0e424a1f 8ea2e7edd272aa90}}
  run: C.BSTART.STD FALL; (sdi a5, [a6, 0]; ldi [a6, 0], ->a3; lwi [a6, 0], ->a2; swi a3, [a6, 1]; add x3, a3, ->x3; add x3, a2, ->x3; add a5, a7, ->a5)*37; C.BSTOP
  expect: {a2: 0xffffffffe67973d5, a3: 0x3fcd1e15e67973d5, a5: 0xde0497cf65c3efea, x3: 0x9c52ac9c4f8dde4e, memory: {0x448: d57379e6d57379e6}}
- name: accesses 29
  given: {a0: 0x796175a0e9c66a1f, a1: 0x90b0c76c1b, a2: 0xa712c, a3: 0xfd, a4: 102, a5: 32, a6: 0x438, a7: 0x840, s0: 0x9e3779b97f4a7c15, memory: {0x430: 7b997541cc70e449 0dcb059731b7b26c a637807c824c0fe5 ff439ed366caf0f2 cd06c56f0b470276 e8a1deea6a2252d9}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 0], ->a1; sdi a1, [a6, 0]; sdi a5, [a7, 0]; ldi [a6, 0], ->t; casd [a6], t#1, a5, ->a2; ldi [a6, 0], ->t; casd [a6], t#1, a2, ->a3; ldi [a6, 0], ->t; casd [a6], t#1, a3, ->a4; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0xa195a45c672ef6ff, a2: 0xa195a45c672ef6ff, a3: 0x3fcd1e15e6797314, a4: 0xa195a45c672ef6ff, a5: 0xde0497cf65c3ef29, x3: 0xf7fb7da7b0c054f3, t: [0xa195a45c672ef6ff, 0x3fcd1e15e6797314, 0xa195a45c672ef6ff, 0x35e2aa2e7e47aea], memory: {0x438: 147379e6151ecd3f, 0x840: 147379e6151ecd3f}}
- name: accesses 30
  given: {a0: 0x4422aeae0057789b, a1: 0x76cdae3860, a2: 0x6343e, a3: 0xfffffffffffffca1, a4: 87, a5: 0xae, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 96b0bd26657f7b4c 9f2d5a3f3e59648a fe1a868834d9291d b48bbc691128e24d c1d5620ef4ae2c4f abba2131ca5fbb23}}
  run: |
    C.BSTART.STD FALL
    (hl.sdip a0, a0, [a6, 0]; ldi [a6, 0], ->a3; sbi a2, [a6, 1]; sdi a4, [a6, 0]; sbi a1, [a6, 0]; add x3, a3, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a3: 0x4422aeae0057789b, a5: 0xde0497cf65c3efb7, x3: 0xd9033f260ca46e67, memory: {0x438: 6000000000000000 9b785700aeae2244}}
- name: accesses 31
  given: {a0: 0xcd38f98156655401, a1: 0x355b9f29b3, a2: 0x3b8a, a3: 0xfffffffffffffcdf, a4: 32, a5: 7, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 67f97d5741207a3f 53ebed6d08621687 a76977f66cb94612 bb38df7c0f4533e9 7656bce39c6a5436 aab5229fe12dc46e}}
  run: |
    C.BSTART.STD FALL
    (hl.ldip [a6, 0], ->a3, a2; sdi zero, [a6, 0]; sdi a1, [a7, 0]; ldi [a6, 0], ->a4; hl.ldip [a6, 0], ->a1, a0; hl.ldip [a6, 0], ->a2, a4; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0x36546a9ce3bc5676, a1: 0, a2: 0, a3: 0, a4: 0x36546a9ce3bc5676, a5: 0xde0497cf65c3ef10, x3: 0x9d9a1669515036d7, memory: {0x440: 0000000000000000 0000000000000000}}
- name: accesses 32
  given: {a0: 0x7d25665aedc07322, a1: 0x96a11f2104, a2: 0xac561, a3: 0x7cf, a4: 0x83, a5: 107, a6: 0x440, a7: 0x430, s0: 0x448, s1: 0x9e3779b97f4a7c15, memory: {0x430: 13d6cbe81607b188 6b4c38ff5298f3ea 35b3b4e9f48ffea1 4b7f622e94093ec7 bc6592a7322ad182 8e4980dda66f4fd0}}
  run: |
    C.BSTART.STD FALL
    (lw.xor [a6], a0, ->a3; sdi a4, [a6, 0]; ldi [a7, 0], ->a4; ld.add [s0], a1, ->a1; sdi a5, [a7, 0]; ldi [a6, 0], ->a0; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a0, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x35e2aa2e7e47b35, a1: 0xc14ae8f528d56b33, a3: 0x6899ff20, a4: 0xa195a45c672ef74a, a5: 0xde0497cf65c3ef74, x3: 0x55e59b5abefc1da4, memory: {0x430: 5f7379e6151ecd3f, 0x441: 7be4e7a22a5e03e7 45eab3b9350133}}
- name: reservations 1
  given: {a0: 0x9c259b1ace9f28b7, a1: 0x7ff8d1bbe6, a2: 0x255a5, a3: 0x247, a4: 0xb7, a5: 103, a6: 0x440, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: eb091593ac116a65 5dfcae1cc9d0dd7c 393d6b82d875a4b1 8810dad65bc18930 8dfe85f93be3ce55 4f765aff95568b4c}}
  run: |
    C.BSTART.STD FALL
    (lbi [a6, 0], ->a3; lr.d [a6], ->a1; ld.add [a7], a4, ->a2; sc.d a5, [a7], ->a4; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0xb1a475d8826b3d39, a2: 0x7cddd0c91caefd37, a3: 57, a4: 1, a5: 0xde0497cf65c3ef70, x3: 0xb8d4355bfeca7742, memory: {0x438: 38fd}}
- name: reservations 2
  given: {a0: 0x6bdf725ad12799bd, a1: 0xfffffff9e7e85808, a2: 0xfffffffffffc4b45, a3: 0x14e, a4: 0xa2, a5: 45, a6: 0x438, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4f3be82848199b55 58d890ab988c1aef 181ca85b067b43da 40a753ca87d53d51 a282f707d13f1581 054cf313bcec02e6}}
  run: |
    C.BSTART.STD FALL
    (div a0, a5, ->a2; lr.d [a6], ->a1; swapb [a6], a3, ->a3; sc.d a2, [a7], ->a0; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0xef1a8c98ab90d858, a2: 0, a3: 88, a5: 0xde0497cf65c3ef36, x3: 0x913bff4603c85ef8, memory: {0x438: 4e}}
- name: reservations 3
  given: {a0: 0xc28c69d8f6080468, a1: 0xfffffff47928b1dd, a2: 0xad446, a3: 0x43d, a4: -32, a5: 120, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: ba45184f7fdc771b ef7205b9de2597f5 71023eb712ca9217 6cb43898e8329569 867d22af76ed7980 53a885bdd01e2b35}}
  run: C.BSTART.STD FALL; (swi a0, [a6, 1]; lr.d [a7], ->a0; sc.d a4, [a6], ->a4; sdi a4, [a6, 0]; add x3, a0, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a0: 0xf59725deb90572ef, a4: 0, a5: 0xde0497cf65c3ef81, x3: 0x7ed87930bdc99c8b, memory: {0x430: 0000000000000000}}
- name: reservations 4
  given: {a0: 0x4d64733af9d64031, a1: 0xbdf47a63b5, a2: 0x4f66c, a3: 0x709, a4: -34, a5: 0xce, a6: 0x448, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: e95d4aab2903961f 8733b5de98cf6de4 7e2e80f18638b151 ff8b3269f731bb06 61730bc60854b899 85f4484158acb697}}
  run: |
    C.BSTART.STD FALL
    (sdi a2, [a6, 0]; lr.d [a6], ->a3; sc.d a2, [a6], ->a2; prfi.u [a6, 0]; sdi a2, [a6, 1]; sc.d a2, [a7], ->a1; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 1, a2: 0, a3: 0, a5: 0xde0497cf65c3efd7, x3: 0x4f691, memory: {0x448: 0000000000000000 0000000000000000}}
- name: reservations 5
  given: {a0: 0x3c81300554a57cb8, a1: 0x2c184488b4, a2: 0x65e47, a3: 0xfffffffffffffd74, a4: 97, a5: 98, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: f9d92f15d5ae46b6 970438df59f2fc66 c0f71271c8398091 ccdd8e11e4d737c1 1b56570dfb404749 06a23a345875e88f}}
  run: |
    C.BSTART.STD FALL
    (hl.ldip [a6, 0], ->a0, a2; lw.xor [a6], a1, ->a1; sc.d a2, [a6], ->a4; lr.d [a6], ->a3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0x66fcf259df380497, a1: 0xffffffffdf380497, a2: 0x918039c87112f7c0, a3: 0x66fcf259c77c8c23, a4: 1, a5: 0xde0497cf65c3ef6b, x3: 0xcca667dab8b1f7ae, memory: {0x438: 238c7cc7}}
- name: reservations 6
  given: {a0: 0xfd8333bdfef453bf, a1: 0x67c676dd4e, a2: 0xaeed4, a3: 66, a4: 0x86, a5: 127, a6: 0x430, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 6d840bb720b8fb17 e2a1d55696a90ecb 36a29fbf300de590 6a331ce315b18106 a4c9c664018d7d68 371a4544d4994f69}}
  run: C.BSTART.STD FALL; (sbi a0, [a6, 1]; shi a1, [a6, 0]; sc.d a0, [a7], ->a0; lr.d [a7], ->a2; add x3, a0, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37; C.BSTOP
  expect: {a0: 0, a2: 0, a5: 0xde0497cf65c3ef88, x3: 0x90e50d30bf9fa238, memory: {0x430: 4edd, 0x440: 0000000000000000}}
- name: reservations 7
  given: {a0: 0xf7919b28eb35560e, a1: 0xfffffffa0ad7b0a1, a2: 0xfffffffffffe18e8, a4: -50, a5: 14, a6: 0x430, a7: 0x440, s0: 0x9e3779b97f4a7c15, memory: {0x430: 8d622964666ee577 e116486aae45d724 59259bf2edef31fa 80056fbf1eb3028b 7ce21920ffc0b596 a9bc870d65c60c7e}}
  run: |
    C.BSTART.STD FALL
    (ldi [a6, 1], ->a4; sbi a4, [a6, 0]; sc.d a3, [a7], ->a0; lr.d [a6], ->a1; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0x77e56e66642962e1, a4: 0x24d745ae6a4816e1, a5: 0xde0497cf65c3ef17, x3: 0xa7460701d666992f, memory: {0x430: e1}}
- name: reservations 8
  given: {a0: 0x125e7c1b0329a122, a1: 0x102d53d188, a2: 0x5108c, a3: 0x8b, a4: 16, a5: 0x9f, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: f3160a2715eec88b 6997a2a581b4ec3b a76204c975389276 78083ad858b93ed5 6519b111bdef5be5 5dad55a8573ff566}}
  run: |
    C.BSTART.STD FALL
    (lwi [a6, 1], ->a3; sc.d a2, [a6], ->a0; lr.d [a7], ->a1; swi a2, [a6, 1]; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a1: 0xd53eb958d83a0878, a3: 0x5108c, a5: 0xde0497cf65c3efa8, x3: 0xd210c9d6cce27b42, memory: {0x434: 8c100500}}
- name: reservations 9
  given: {a0: 0x9ba119811fc377e5, a1: 0x73c4f030ea, a2: 0xffffffffffff39e2, a3: 0x767, a4: -24, a5: 40, a6: 0x438, a7: 0x840, s0: 0x430, s1: 0x9e3779b97f4a7c15, memory: {0x430: 9a46c17dcc26fae2 9feb53a0a574355d de0ca74d5572a85c ef4a6f57fc02443f 11fb2599bd732fe3 7552801bd3aee7c6}}
  run: |
    C.BSTART.STD FALL
    (sdi a0, [a6, 0]; lr.d [a6], ->a1; sdi a5, [a7, 0]; sc.d a2, [s0], ->a1; lr.d [a6], ->a2; lr.d [s0], ->a3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0x9ba119811fc377e5, a3: 0x9ba119811fc377e5, a5: 0xde0497cf65c3ef31, x3: 0x60f045d20ebc6a2f, memory: {0x430: e577c31f8119a19b e577c31f8119a19b, 0x840: 1c7379e6151ecd3f}}
- name: reservations 10
  given: {a0: 0x86bdebcf2d06d4c, a1: 0x8c5ddcd1cb, a2: 0x7e1fb, a3: 0x3b5, a4: 93, a5: 0x9e, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 247f07b0a54901bb 1e3f705acb9fdd2b 5769e1b32aeb4eba 856499c7d4756e67 d2cff8d1aee28d09 34cdabb5204d369c}}
  run: |
    C.BSTART.STD FALL
    (lr.d [a6], ->a0; shi a1, [a6, 0]; sdi zero, [a6, 0]; sc.d a0, [a6], ->a1; sdi zero, [a6, 0]; sdi zero, [a6, 0]; add x3, a0, ->x3; add x3, a1, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 1, a5: 0xde0497cf65c3efa7, x3: 0x2bdd9fcb5a703f43, memory: {0x438: 0000000000000000}}
- name: reservations 11
  given: {a0: 0xd1c0e365e685a9b6, a1: 0xe4834b2ed, a2: 0xfffffffffffe9044, a3: 0x7fd, a4: 0x8d, a5: 0xec, a6: 0x448, a7: 0x9e3779b97f4a7c15, memory: {0x430: daf5e9fbde1bba86 ef841f528ba74464 1714f351c88c5dc7 7bcdea6f3f3c0a9b a8e66d837c680fe4 544f4679fc617135}}
  run: |
    C.BSTART.STD FALL
    (lr.d [a6], ->a1; lhui [a6, 0], ->a0; sc.d a4, [a6], ->a2; swi a2, [a6, 0]; lhui [a6, 0], ->a0; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a5: 0xde0497cf65c3eff5, x3: 0x9b0a3c3f6feacd7b, memory: {0x448: 0000000000000000}}
- name: reservations 12
  given: {a0: 0xb63fd5c78283e5ea, a1: 0xffffffd866d52e10, a2: 0xffffffffffffb424, a3: 0x78d, a4: 37, a5: 0x9d, a6: 0x440, a7: 0x9e3779b97f4a7c15, memory: {0x430: 68826ef005b0cc32 e825977f98dc93fb da81c80280c4db7d 489415693a20390c 9f387773dd889014 2716360dcb603ff6}}
  run: C.BSTART.STD FALL; (sbi a5, [a6, 1]; shi a0, [a6, 0]; lr.d [a6], ->a1; sc.d a2, [a6], ->a0; add x3, a1, ->x3; add x3, a0, ->x3; add a5, a7, ->a5)*37; C.BSTOP
  expect: {a0: 0, a1: 0xffffffffffff0000, a5: 0xde0497cf65c3efa6, x3: 0x7ddbc48002a4e5ea, memory: {0x440: 24b4ffffffffffff}}
- name: reservations 13
  given: {a0: 0x82dcc64ea988c350, a1: 0x5205dfcbc5, a2: 0xb4377, a3: 0xfffffffffffffe73, a4: 2, a5: 0xa5, a6: 0x430, a7: 0x448, s0: 0x9e3779b97f4a7c15, memory: {0x430: 89a2f5e7f04e7b5b 9378ee18c7f876d2 7dbe50c69dd94904 918656ea4564d4a6 b81e40b503dd58e2 c3246dfddb9909e9}}
  run: |
    C.BSTART.STD FALL
    (sc.d a4, [a6], ->a4; sdi a4, [a6, 1]; swapb [a6], a4, ->a3; lr.d [a6], ->a2; sc.d a4, [a7], ->a1; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 1, a2: 0x5b7b4ef0e7f5a201, a3: 1, a4: 1, a5: 0xde0497cf65c3efae, x3: 0x38d268d186806b1c, memory: {0x430: 01a2f5e7f04e7b5b 0100000000000000}}
- name: reservations 14
  given: {a0: 0x52820900ee91465f, a1: 0x79dd768230, a2: 0x5f466, a3: -52, a4: 14, a5: 27, a6: 0x430, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 4fce2eb834e11755 1801ab2f96c06848 51a584b63c3d279a ba7fbcd4c6905d29 5e7635acc9d615eb 9b26e2217c2ba310}}
  run: |
    C.BSTART.STD FALL
    (sdi a3, [a6, 0]; sc.d a0, [a7], ->a3; lw.xor [a7], a3, ->a3; lr.d [a7], ->a4; lr.d [a6], ->a1; sdi a4, [a6, 0]; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: 0x2fab0119, a3: 0x2fab0118, a4: 0x4868c0962fab0119, a5: 0xde0497cf65c3ef24, x3: 0x7723d5c27b7a7853, memory: {0x430: 1901ab2f96c06848 19}}
- name: reservations 15
  given: {a0: 0x85a3bed74fe1de4b, a1: 0x7ef573b735, a2: 0xaf33d, a3: 0x837, a4: -19, a5: 0xfa, a6: 0x448, a7: 0x438, s0: 0x9e3779b97f4a7c15, memory: {0x430: 3257aaa8a66414e0 36d3ca6337314ff3 016790ddf006e881 1ea2a31d7fab8ecb 34f86af52b8476c7 7a48c0b533454b40}}
  run: |
    C.BSTART.STD FALL
    (sc.d a0, [a6], ->a4; lr.d [a7], ->a1; lw.xor [a6], a5, ->a2; swapb [a7], a2, ->a3; lr.d [a7], ->a0; lr.d [a7], ->a3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a0: 0xf34f313763cad336, a1: 0xf34f313763cad3ef, a2: 0xffffffffff50d136, a3: 0xf34f313763cad336, a4: 1, a5: 0xde0497cf65c3f003, x3: 0x7f565704c008a86d, memory: {0x448: d8a22919}}
- name: reservations 16
  given: {a0: 0xd7b8f014e5421f26, a1: 0x22a34a421d, a2: 0x386e5, a3: 0xb7d, a4: 0x94, a5: 0xd3, a6: 0x438, a7: 0x9e3779b97f4a7c15, memory: {0x430: 57094f98e145ee53 5d0637366f2bddbc d4b89bbf9ce9dec4 830e2352271d423b dad3199959e0af35 ce32f0aac633e5cf}}
  run: |
    C.BSTART.STD FALL
    (hl.sdip a1, a5, [a6, 0]; ld.add [a6], a0, ->a1; lr.d [a6], ->a3; sc.d a2, [a6], ->a4; sc.d a3, [a6], ->a0; ld.add [a6], a2, ->a2; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 1, a3: 0x22a34a421e, a4: 0, a5: 0xde0497cf65c3efdc, x3: 0xd7b8fa18193bbaea, memory: {0x438: ca0d070000000000 c77379e6151ecd3f}}
- name: rounding 1
  tags: [numeric-profile]
  given: {a0: 0x1d458c2ec90278db, a1: 0x939c25551b, a2: 0xfffffffffffd6ae9, a3: 0x2dd, a4: 0xa4, a5: 0xc9, a6: 0x403ffffb, a7: 0x3f800001, s0: 0xbf800000, s1: 0xc0e00000, s2: 0x2000000000, s3: 0x4000000000, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsub.fs a6, a7, ->a3; fmadd.fs s0, zero, s1, ->a2; hl.ssrset s2, CORE_STATE; ssrswap s3, CORE_STATE, ->a4; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s4, ->a5)*37
    C.BSTOP
  expect: {a2: 0xc0e00000, a3: 0x3ffffff5, a4: 0x2000000000, a5: 0xde0497cf65c3efd2, x3: 0x4c5205ffe69, rounding: RUP}
- name: rounding 2
  tags: [numeric-profile]
  given: {a0: 0xf35e65c6629480b9, a1: 0x6f48b41e6a, a2: 0x52b7, a3: 0x905, a4: 47, a5: 68, a6: 0x3f800001, a7: 0xc0e00000, s0: 0x3f90004d, s1: 0x6000000000, s2: 0x4000000000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fadd.fs a6, zero, ->a2; fmul.fs a7, s0, ->a4; hl.ssrset s1, CORE_STATE; ssrswap s2, CORE_STATE, ->zero; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a2: 0x3f800001, a4: 0xc0fc0086, a5: 0xde0497cf65c3ef4d, x3: 0x2511ec1384, rounding: RUP}
- name: rounding 3
  tags: [numeric-profile]
  given: {a0: 0xfa4c07c52b99cf9a, a1: 0xa3a0e16613, a2: 0xfffffffffffd46de, a3: 0xaab, a4: 0xb4, a5: 0xc4, a6: 0x800000, a7: 0xc0e00000, s0: 0x2000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fdiv.fs a6, a7, ->a3; ssrswap s0, CORE_STATE, ->a1; ssrset zero, CORE_STATE; scvtf.sd2fs a4, ->a4; add x3, a3, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a1: 0x1800000000, a3: 0x80124925, a4: 0x4e9d3a75, a5: 0xde0497cf65c3efcd, x3: 0x395d3ddca57, flags: inexact}
- name: rounding 4
  tags: [numeric-profile]
  given: {a0: 0x60a0294c14bb7fae, a1: 0x1f304401c3, a2: 0xc7f, a3: 0x4f5, a5: 66, a6: 0x800000, a7: 0x403ffffb, s0: 0x4000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (flt.fs a6, a6, ->a4; fsqrt.fs a7, ->a0; hl.ssrget CORE_STATE, ->a3; ssrswap s0, CORE_STATE, ->zero; hl.ssrget CORE_STATE, ->a1; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fddb3d5, a1: 0x4000000000, a3: 0x5000000000, a4: 0, a5: 0xde0497cf65c3ef4b, x3: 0x14993b0afdc8, rounding: RUP}
- name: rounding 5
  tags: [numeric-profile]
  given: {a0: 0x84e55ee037860d48, a1: 0x5e8747d75b, a2: 0x15b25, a3: 0xfffffffffffffc85, a4: -52, a5: 21, a6: 0x3f800001, a7: 0xc0e00000, s0: 0xbf800000, s1: 0x2000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap zero, CORE_STATE, ->zero; flt.fs a6, a7, ->a2; fsub.fs a6, s0, ->a3; ssrset s1, CORE_STATE; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a2: 0, a3: 0x40000000, a5: 0xde0497cf65c3ef1e, x3: 0x940000000, rounding: RDN}
- name: rounding 6
  tags: [numeric-profile]
  given: {a0: 0x9b6947bf328d6fef, a1: 0x4ce7be6047, a2: 0x3b48b, a3: 0xfffffffffffffc32, a5: 68, a6: 0xc0e00000, a7: 0x403ffffb, s0: 0xbf800000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrget CORE_STATE, ->a4; fdiv.fs a6, a7, ->a3; ssrset zero, CORE_STATE; fsqrt.fs s0, ->a1; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a1: 0x7fc00000, a3: 0xc0155559, a4: 0x100000000, a5: 0xde0497cf65c3ef4d, x3: 0x5239d555dd, flags: invalid}
- name: rounding 7
  tags: [numeric-profile]
  given: {a0: 0x3203ecfd12483b4, a1: 0x318124bc43, a2: 0x6d7d, a3: 0x633, a4: 43, a5: 0xd4, a6: 0x3f800001, a7: 0x3f90004d, s0: 0xc0e00000, s1: 0x6000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmadd.fs a6, a7, s0, ->a0; fadd.fs a7, a6, ->a2; ssrswap zero, CORE_STATE, ->a1; ssrset s1, CORE_STATE; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0xc0bbffec, a1: 0x7000000000, a2: 0x40080027, a5: 0xde0497cf65c3efdd, x3: 0xff51c5402bf, rounding: RTZ}
- name: rounding 8
  tags: [numeric-profile]
  given: {a0: 0xdeef661a45435731, a1: 0x9b8b6199da, a2: 0xfffffffffffed88e, a3: 0xa60, a4: 28, a5: 69, a6: 0x4000000000, a7: 0x2000000000, s0: 0xc0e00000, s1: 0x3f800001, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (scvtf.sd2fs a0, ->a0; hl.ssrset a6, CORE_STATE; ssrswap a7, CORE_STATE, ->zero; fmul.fs s0, s1, ->a3; scvtf.sd2fs a5, ->a4; hl.ssrset a7, CORE_STATE; add x3, a0, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0x4e9d3a74, a3: 0xc0e00002, a4: 0x5e7f3478, a5: 0xde0497cf65c3ef4e, x3: 0x3e52271c70, rounding: RDN}
- name: rounding 9
  tags: [numeric-profile]
  given: {a0: 0x328163941e8c6589, a1: 0xffffffe73a21cf19, a2: 0x10eac, a3: 0x1ee, a4: 104, a5: 0xd8, a6: 0x800000, a7: 0x403ffffb, s0: 0x3f800001, s1: 0x4000000000, s2: 0x6000000000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsub.fs a6, a7, ->a2; hl.ssrset zero, CORE_STATE; fdiv.fs s0, a6, ->a3; ssrswap s1, CORE_STATE, ->a4; hl.ssrset s2, CORE_STATE; fsub.fs s0, a7, ->a0; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a0: 0xbffffff5, a2: 0xc03ffffa, a3: 0x7e800001, a4: 0, a5: 0xde0497cf65c3efe1, x3: 0x49d1bffdb1, rounding: RTZ}
- name: rounding 10
  tags: [numeric-profile]
  given: {a0: 0x37cc6eeedee08a5b, a1: 0xbbfadb56ef, a2: 0xfffffffffffed96c, a3: 0x7f0, a4: 0x90, a5: 0xfa, a6: 0x6000000000, a7: 0xbf800000, s0: 0x403ffffb, s1: 0x3f90004d, s2: 0x7f7fffff, s3: 0x3f800001, s4: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a6, CORE_STATE, ->a2; fmul.fs a7, a7, ->a0; hl.ssrset a6, CORE_STATE; fadd.fs s0, s1, ->a4; fmul.fs s2, s3, ->a3; fmul.fs s3, s3, ->a1; add x3, a2, ->x3; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, s4, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3f800000, a1: 0x3f800002, a2: 0x7400000000, a3: 0x7f7fffff, a4: 0x40840010, a5: 0xde0497cf65c3f003, x3: 0x107e1b940275, rounding: RTZ, flags: overflow inexact}
- name: rounding 11
  tags: [numeric-profile]
  given: {a0: 0x6670321b0cde648d, a1: 0xb2a30fb97c, a2: 0xa77e6, a3: 0xba4, a4: 26, a5: 0x86, a6: 0x4000000000, a7: 0x7f7fffff, s0: 0x3f90004d, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (scvtf.sd2fs a2, ->a4; ssrswap a6, CORE_STATE, ->zero; fmadd.fs a7, s0, a7, ->a2; ssrget CORE_STATE, ->a3; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a2: 0x7f800000, a3: 0x5400000000, a4: 0x4eff0000, a5: 0xde0497cf65c3ef8f, x3: 0xc41d2837e60, rounding: RUP, flags: overflow inexact}
- name: rounding 12
  tags: [numeric-profile]
  given: {a0: 0xca0c106900eea1a7, a1: 0x5e854a2b19, a2: 0x1f899, a3: 0x1a1, a4: -13, a5: 0x8b, a6: 0x3f800001, a7: 0x6000000000, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (flt.fs a6, zero, ->a3; ssrset a7, CORE_STATE; hl.ssrget CORE_STATE, ->a2; fsqrt.fs a6, ->a4; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a2: 0x6000000000, a3: 0, a4: 0x3f800000, a5: 0xde0497cf65c3ef94, x3: 0xde92d800000, rounding: RTZ, flags: inexact}
- name: rounding 13
  tags: [numeric-profile]
  given: {a0: 0xf79d3fe6c814bebf, a1: 0xaf63f09bd7, a2: 0xfffffffffffc329e, a3: 0xfffffffffffffcef, a4: 0x91, a5: 44, a6: 0x403ffffb, a7: 0x2000000000, s0: 0xc0e00000, s1: 0x800000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsub.fs a6, a6, ->a0; hl.ssrset a7, CORE_STATE; fmul.fs s0, s1, ->a1; ssrget CORE_STATE, ->a4; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0x80000000, a1: 0x81e00000, a4: 0x2000000000, a5: 0xde0497cf65c3ef35, x3: 0x4c4c5600000, rounding: RDN}
- name: rounding 14
  tags: [numeric-profile]
  given: {a0: 0xc7b3bf47c9710a64, a1: 0xb12b5ce042, a2: 0x3d36d, a3: 0xb69, a4: 0xa8, a5: 13, a6: 0x2000000000, a7: 0x800000, s0: 0x403ffffb, s1: 0x6000000000, s2: 0xc0e00000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a6, CORE_STATE, ->a4; fsqrt.fs a7, ->a0; fdiv.fs a7, s0, ->a1; ssrswap s1, CORE_STATE, ->zero; fdiv.fs s2, s0, ->a3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a0: 0x20000000, a1: 0x2aaaab, a3: 0xc0155559, a4: 0x7000000000, a5: 0xde0497cf65c3ef16, x3: 0xfe069400094, rounding: RTZ, flags: inexact}
- name: rounding 15
  tags: [numeric-profile]
  given: {a0: 0x711b1b344dfb5d1d, a1: 0x24caaf7894, a2: 0x2a551, a3: 0xfffffffffffffcca, a4: -46, a5: 117, a6: 0xbf800000, a7: 0x3f800001, s0: 0x403ffffb, s1: 0x7f7fffff, s2: 0x4000000000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmadd.fs a6, a7, a6, ->a2; flt.fs s0, s1, ->a3; ssrswap s2, CORE_STATE, ->a3; hl.ssrget CORE_STATE, ->a1; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a1, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a1: 0x4000000000, a2: 0xc0000000, a3: 0x5000000000, a5: 0xde0497cf65c3ef7e, x3: 0x14abc0000000, rounding: RUP}
- name: rounding 16
  tags: [numeric-profile]
  given: {a0: 0xefb7f16cfc484728, a1: 0xffffffe4d6e3f219, a2: 0x34b62, a3: 0x89d, a4: 0x9d, a5: 0x93, a6: 0x2000000000, a7: 0x3f90004d, s0: 0x3f800001, s1: 0xc0e00000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrset zero, CORE_STATE; scvtf.sd2fs a3, ->a4; hl.ssrset a6, CORE_STATE; fadd.fs zero, a7, ->a3; fadd.fs s0, s1, ->a0; scvtf.sd2fs a5, ->a1; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0xc0c00000, a1: 0x5e7f3478, a3: 0x3f90004d, a4: 0x4e7e4001, a5: 0xde0497cf65c3ef9c, x3: 0x46dfc82e47, rounding: RDN, flags: inexact}
- name: rounding 17
  tags: [numeric-profile]
  given: {a0: 0xa12f486ee6dc8528, a1: 0x263945cdf7, a2: 0x533f6, a3: 0xaff, a4: 110, a5: 0xfc, a6: 0xbf800000, a7: 0x403ffffb, s0: 0x7f7fffff, s1: 0x4000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmadd.fs a6, a6, a7, ->a2; ssrswap zero, CORE_STATE, ->zero; fmul.fs s0, s0, ->a3; ssrset s1, CORE_STATE; add x3, a2, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a2: 0x407ffffb, a3: 0x7f800000, a5: 0xde0497cf65c3f005, x3: 0x1bbfffff47, rounding: RUP}
- name: rounding 18
  tags: [numeric-profile]
  given: {a0: 0xb2fd67f713b26a7, a1: 0x18e75e4a21, a2: 0x6bffb, a3: 0x260, a4: 0xa0, a5: 0xf9, a6: 0x4000000000, a7: 0xbf800000, s0: 0x7f7fffff, s1: 0x403ffffb, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrset a6, CORE_STATE; hl.ssrset a6, CORE_STATE; fadd.fs a7, s0, ->a2; fdiv.fs s1, s0, ->a1; ssrset a6, CORE_STATE; ssrset a6, CORE_STATE; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0x5ffffe, a2: 0x7f7fffff, a5: 0xde0497cf65c3f002, x3: 0x127b5fff91, rounding: RUP}
- name: rounding 19
  tags: [numeric-profile]
  given: {a0: 0xbecbda6ba26755ac, a1: 0x8309f7f3fc, a2: 0x61dab, a3: 0x71f, a4: 11, a5: 0x8b, a6: 0x3f90004d, a7: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap zero, CORE_STATE, ->zero; fsub.fs a6, a6, ->a1; ssrget CORE_STATE, ->a3; scvtf.sd2fs a1, ->a0; fsub.fs a6, a6, ->a2; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add a5, a7, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a2: 0, a3: 0, a5: 0xde0497cf65c3ef94}
- name: rounding 20
  tags: [numeric-profile]
  given: {a0: 0xe1b283bb890b70b0, a1: 0x270df865c0, a2: 0x7cb0c, a3: 0x59b, a4: -20, a6: 0x3f90004d, a7: 0x3f800001, s0: 0x4000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsqrt.fs a6, ->a0; flt.fs a6, a7, ->a4; ssrswap s0, CORE_STATE, ->a1; hl.ssrget CORE_STATE, ->a2; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3f87c3db, a1: 0x5000000000, a2: 0x4000000000, a4: 0, a5: 0xde0497cf65c3efdf, x3: 0x14992e9f4ea7, rounding: RUP}
- name: rounding 21
  tags: [numeric-profile]
  given: {a0: 0x28e313cd3510c5f8, a1: 0xffffffe5680e7fa9, a2: 0xfffffffffffed1da, a3: 0x572, a4: 112, a5: 8, a6: 0xbf800000, a7: 0xc0e00000, s0: 0x2000000000, s1: 0x4000000000, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fmadd.fs a6, a6, a7, ->a4; scvtf.sd2fs a3, ->a0; ssrswap s0, CORE_STATE, ->zero; ssrset s1, CORE_STATE; scvtf.sd2fs a4, ->a3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0x4e9e8180, a3: 0x4f40c000, a4: 0xc0c00000, a5: 0xde0497cf65c3ef11, x3: 0x32a3143600, rounding: RUP}
- name: rounding 22
  tags: [numeric-profile]
  given: {a0: 0x4d84f802b1ce2e4c, a1: 0xb730fa245e, a2: 0x72650, a3: -74, a4: 40, a5: 0xc9, a6: 0x2000000000, a7: 0x3f800001, s0: 0xbf800000, s1: 0x7f7fffff, s2: 0xc0e00000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a6, CORE_STATE, ->a0; ssrswap zero, CORE_STATE, ->a4; flt.fs a7, s0, ->a1; fmul.fs s1, s2, ->a2; fmul.fs s2, a7, ->a0; add x3, a0, ->x3; add x3, a4, ->x3; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a0: 0xc0e00002, a1: 0, a2: 0xff800000, a4: 0x2000000000, a5: 0xde0497cf65c3efd2, x3: 0x4e0cde0004a, flags: overflow inexact}
- name: rounding 23
  tags: [numeric-profile]
  given: {a0: 0x6ca8e1860010ec79, a1: 0x4ec221051d, a2: 0xb7fd2, a3: 0xfffffffffffffdbf, a4: -62, a5: 30, a6: 0xbf800000, a7: 0x403ffffb, s0: 0x6000000000, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fsub.fs a6, a7, ->a2; ssrset s0, CORE_STATE; fsqrt.fs a7, ->a4; hl.ssrset zero, CORE_STATE; ssrset s0, CORE_STATE; ssrset s0, CORE_STATE; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a2: 0xc07ffffb, a4: 0x3fddb3d4, a5: 0xde0497cf65c3ef27, x3: 0x250d8afceb, rounding: RTZ}
- name: rounding 24
  tags: [numeric-profile]
  given: {a0: 0x6238e4a4a326be86, a1: 0x16d03104b5, a2: 0x734cb, a3: 57, a4: -17, a5: 0x98, a6: 0x3f90004d, a7: 0x7f7fffff, s0: 0x403ffffb, s1: 0x6000000000, s2: 0x2000000000, s3: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.SYS FALL
    (fdiv.fs a6, a7, ->a2; fadd.fs s0, a6, ->a4; ssrswap s1, CORE_STATE, ->zero; hl.ssrset s2, CORE_STATE; add x3, a2, ->x3; add x3, a4, ->x3; add a5, s3, ->a5)*37
    C.BSTOP
  expect: {a2: 0x240013, a4: 0x40840010, a5: 0xde0497cf65c3efa1, x3: 0x958480510, rounding: RDN}
- name: system registers 1
  given: {a0: 0x6448fa5d6ac825d5, a1: 0x763a8c2f67, a2: 0x62b9b, a3: 0xfffffffffffffe0c, a4: 119, a5: 0xdc}
  run: |
    C.BSTART.SYS FALL
    (ssrset a2, THREAD_PTR; ssrget THREAD_PTR, ->a4; ssrswap a5, THREAD_PTR, ->a3; ssrset a3, GLOBAL_PTR; div a1, a3, ->a2; ssrget THREAD_PTR, ->a0; add x3, a4, ->x3; add x3, a3, ->x3; add x3, a2, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0x3fcd1e15e67973d0, a2: 0x13292b, a3: 0x62b9b, a4: 0x62b9b, a5: 0xde0497cf65c3efe5, x3: 0x9c52ac952d3e5093}
- name: system registers 2
  given: {a0: 0x52a620d439e00abb, a1: 0x17e48c3bbb, a2: 0x3ef9b, a3: 0x302, a4: -35, a5: 104}
  run: |
    C.BSTART.SYS FALL
    (ssrswap a0, THREAD_PTR, ->a1; c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a3; srai a4, 32, ->a0; ssrswap a0, GLOBAL_PTR, ->a2; ssrget GLOBAL_PTR, ->a4; ssrswap a0, THREAD_PTR, ->a3; ssrget GLOBAL_PTR, ->a3; add x3, a1, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: -1, a1: -1, a2: -1, a3: -1, a4: -1, a5: 0xde0497cf65c3ef71, x3: -183, t: [-1, -1, -1, -1]}
- name: system registers 3
  given: {a0: 0x676182f648fcf5ff, a1: 0xffffffe163c6b090, a2: 0x87d23, a3: 0xfffffffffffffecd, a4: -3, a5: 99}
  run: |
    C.BSTART.SYS FALL
    (ssrset a5, THREAD_PTR; c.movr a0, ->a1; c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a2; ssrget THREAD_PTR, ->a4; ssrswap a2, GLOBAL_PTR, ->a0; ssrget THREAD_PTR, ->a3; add x3, a1, ->x3; add x3, a2, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xa195a45c672ef742, a1: 0x35e2aa2e7e47b2d, a2: 0x3fcd1e15e6797357, a3: 0x3fcd1e15e6797357, a4: 0x3fcd1e15e6797357, a5: 0xde0497cf65c3ef6c, x3: 0x53cf0157dbbd68c4, t: [0x3fcd1e15e6797357, 0xa195a45c672ef742, 0x35e2aa2e7e47b2d, 0x6526b0e96899ff18]}
- name: system registers 4
  given: {a0: 0x9f407310be4719cb, a1: 0xffffffde77e41ca4, a2: 0x19a77, a3: 0x7e4, a4: 87, a5: 104}
  run: |
    C.BSTART.SYS FALL
    (xor a0, a0, ->a4; ssrset a1, GLOBAL_PTR; ssrswap a1, THREAD_PTR, ->a2; ssrget GLOBAL_PTR, ->a3; c.ssrget THREAD_PTR, ->t; c.movr t#1, ->a0; ssrset a1, GLOBAL_PTR; add x3, a4, ->x3; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a0, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffde77e41ca4, a2: 0xffffffde77e41ca4, a3: 0xffffffde77e41ca4, a4: 0, a5: 0xde0497cf65c3ef71, x3: 0xfffff19784044e78, t: [0xffffffde77e41ca4, 0xffffffde77e41ca4, 0xffffffde77e41ca4, 0xffffffde77e41ca4]}
- name: system registers 5
  given: {a0: 0xe3027d220caa3c47, a1: 0xfffffffe22864ee2, a2: 0x86388, a3: 0x77a, a4: 0xac, a5: 0xfa}
  run: |
    C.BSTART.SYS FALL
    (ssrset a5, GLOBAL_PTR; addw a5, a0, ->a0; ssrget THREAD_PTR, ->a1; ssrswap a4, GLOBAL_PTR, ->a3; ssrset a3, THREAD_PTR; addw a3, a4, ->a0; add x3, a0, ->x3; add x3, a1, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a0: 0xffffffffe679749a, a1: 0xa195a45c672ef7d9, a3: 0x3fcd1e15e67973ee, a5: 0xde0497cf65c3f003, x3: 0xf8d83b1b90db7d3a}
- name: system registers 6
  given: {a0: 0xaddd2e07a204b292, a1: 0x5ff3273552, a2: 0x49fa5, a3: 0x229, a4: 0x96}
  run: |
    C.BSTART.SYS FALL
    (ssrset a0, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a2; ssrget GLOBAL_PTR, ->a1; c.movr a4, ->a4; ssrswap a4, GLOBAL_PTR, ->a3; add x3, a2, ->x3; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a3, ->x3; add a5, a6, ->a5)*37
    C.BSTOP
  expect: {a1: 0xaddd2e07a204b292, a2: 0xaddd2e07a204b292, a3: 0xaddd2e07a204b292, a5: 0xde0497cf65c3efdf, x3: 0x62e6f54f400982fc}
- name: managed queues 1
  given: {a0: 0xfd407f10a2bf3e79, a1: 0x1f5bc3f044, a2: 0x5a435, a3: 0x312, a4: 48, a5: 0x94, a6: 0x400, a7: 0x440, s0: 5, s1: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s0, ->zero
    (HL.QPOP a7, ->a2, zero; HL.QPOP a7, ->a3, zero; HL.QPUSH a6, a4, ->zero; HL.QPOP a6, ->a4, zero; add x3, a2, ->x3; add x3, a3, ->x3; add x3, a4, ->x3; add a5, s1, ->a5)*37
    C.BSTOP
  expect: {a2: 0, a3: 0, a5: 0xde0497cf65c3ef9d, x3: 0x6f0}
- name: managed queues 2
  given: {a0: 0x19b6bb7a5a1e2df9, a1: 0xffffffee9495e827, a2: 0xfffffffffffd94cf, a3: 0x68f, a4: 42, a5: 0x85, a6: 0x400, a7: 0x440, s0: 4, s1: 5, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a6, ->a2, zero; HL.QPUSH.h a6, a2, ->a1; HL.QPUSH a6, a1, ->zero; HL.QPUSH a6, a1, ->zero; add x3, a2, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a1: 0, a2: 0, a5: 0xde0497cf65c3ef8e, x3: 4}
- name: managed queues 3
  given: {a0: 0x2d68a7a6e4fb562f, a1: 0xb316800598, a2: 0xdbb5, a3: 0x321, a4: 0xb1, a5: 37, a6: 0x400, a7: 0x440, s0: 6, s1: 3, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a7, ->a1, zero; HL.QPUSH a7, a4, ->zero; HL.QPOP a7, ->a4, a0; HL.QPUSH a7, a1, ->zero; add x3, a1, ->x3; add x3, a4, ->x3; add x3, a0, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a5: 0xde0497cf65c3ef2e, x3: 0x1995}
- name: managed queues 4
  given: {a0: 0xa690f830adc18e7d, a1: 0xb0d104b524, a2: 0x55eb7, a3: 0xfffffffffffffed8, a4: -19, a5: 98, a6: 0x400, a7: 0x440, s0: 2, s1: 3, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a7, ->a0, zero; HL.QPUSH a6, a2, ->zero; HL.QPUSH a7, a5, ->zero; HL.QPOP a6, ->a1, zero; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0xa195a45c672ef741, a1: 0x55eb7, a5: 0xde0497cf65c3ef6b, x3: 0x5c858e7f421419e9}
- name: managed queues 5
  given: {a0: 0xeef46b6f9aa97651, a1: 0xfffffff533fb9199, a2: 0x2e31d, a3: 0x947, a4: -64, a5: 0xa1, a6: 0x400, a7: 6, s0: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, a7, ->zero
    (HL.QPOP a6, ->a1, zero; HL.QPUSH a6, a3, ->zero; HL.QPOP a6, ->a2, zero; HL.QPUSH a6, a4, ->zero; add x3, a1, ->x3; add x3, a2, ->x3; add a5, s0, ->a5)*37
    C.BSTOP
  expect: {a1: -64, a2: 0x947, a5: 0xde0497cf65c3efaa, x3: 0x14e43}
- name: managed queues 6
  given: {a0: 0x14a19e7491b42df5, a1: 0x30a79d37c, a2: 0xa2e28, a3: 0xfffffffffffffea5, a4: 30, a5: 104, a6: 0x400, a7: 0x440, s0: 2, s1: 4, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a7, ->a3, zero; HL.QPUSH a7, a1, ->zero; HL.QPUSH a6, a2, ->zero; HL.QPOP a6, ->a0, zero; add x3, a3, ->x3; add x3, a0, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0xa2e28, a3: 0x30a79d37c, a5: 0xde0497cf65c3ef71, x3: 0x6d7a9a6938}
- name: managed queues 7
  given: {a0: 0xc433a4668c51b3c7, a1: 0x57da7a1320, a2: 0x1e4eb, a3: 0x531, a4: 100, a6: 0x400, a7: 0x440, s0: 3, s1: 4, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPOP a7, ->a0, zero; HL.QPUSH.h a7, a0, ->a1; HL.QPUSH a7, a1, ->zero; add x3, a0, ->x3; add x3, a1, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0, a5: 0xde0497cf65c3efdf, x3: 6}
- name: managed queues 8
  given: {a0: 0xd11564b82f8daadc, a1: 0x7cad16383b, a2: 0x65fa7, a3: 0x890, a4: 0x87, a5: 0xb5, a6: 0x400, a7: 0x440, s0: 5, s1: 2, s2: 0x9e3779b97f4a7c15}
  run: |
    C.BSTART.STD FALL
    HL.QMT.i a6, s0, ->zero
    HL.QMT.i a7, s1, ->zero
    (HL.QPUSH a7, a5, ->zero; HL.QPOP a7, ->a1, zero; HL.QPOP a7, ->a0, a3; add x3, a1, ->x3; add x3, a0, ->x3; add x3, a3, ->x3; add a5, s2, ->a5)*37
    C.BSTOP
  expect: {a0: 0, a1: 0x3fcd1e15e67973a9, a3: 0x4000000000000000, a5: 0xde0497cf65c3efbe, x3: 0xdc52ac9527c6e8cb}
