id: PTO-AVS-AGU-HL-SHP-U-EXEC-001
summary: "HL.SHP.U: elements, lanes"
instruction: HL.SHP.U
origin: avs fill, with the model's results
run: hl.shp.u a0, a1, [a2, a3]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x6a19c54601e78000, a1: 0xe19c41701b817fff, a2: 0x4bc, a3: -4, memory: {0x4b6: ade4ff7f008058e2}}
    expect: {memory: {0x4b8: 0080ff7f}}
  - name: the largest
    given: {a0: 0xede81d70d6277fff, a1: 0x107f9ae7f2b38001, a2: 0x4e8, a3: 14, memory: {0x4f4: edeb0080fe7f4d0a}}
    expect: {memory: {0x4f6: ff7f0180}}
  - name: mixed bytes
    given: {a0: 0x11687a83b0f5e0c2, a1: 0xaf2130a227311f3d, a2: 0x675, a3: 3, memory: {0x676: ca493d1fc2e0e475}}
    expect: {memory: {0x678: c2e03d1f}}
  - name: their complement
    given: {a0: 0xb0b4f7bcfc611f3d, a1: 0x429d6edc6e41e0c2, a2: 0x5a6, a3: 8, memory: {0x5ac: 2abbc2e03d1fa6b0}}
    expect: {memory: {0x5ae: 3d1fc2e0}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0xc0bb6571cce7dcb5, a0: 0xceeab3e6d2d404e6, a1: 0x60c, a2: -12, a3: 0xa9249f927a3ba025, a4: 0xc8ee9be7eb7e6fa, a5: 0x62d, a6: -11, a7: 0x98790a7780351af6, ra: 0x7a5fa5e0493612da, s0: 0x648, s1: -4, s2: 0xd26bdeb9d7f08d9f, s3: 0xf404d2b1a96bc319, s4: 0x660, s5: 6, s6: 0xdf72c5f768d999d6, s7: 0x3e0fb054fef4d515, s8: 0x697, x0: -15, memory: {0x600: ededad4e, 0x622: 4da75b32, 0x644: cbb73df7, 0x666: ffec57a1, 0x688: 695a05b3}}
    run: hl.shp.u sp, a0, [a1, a2]; hl.shp.u a3, a4, [a5, a6]; hl.shp.u a7, ra, [s0, s1]; hl.shp.u s2, s3, [s4, s5]; hl.shp.u s6, s7, [s8, x0]
    expect: {memory: {0x600: b5dce604, 0x622: 25a0fae6, 0x644: f61ada12, 0x666: 9f8d19c3, 0x688: d69915d5}}
  - name: at byte 10 to 14
    given: {sp: 0x67af63b81abdf42d, a0: 0xeed2a386a20564b6, a1: 0x69b, a2: 15, a3: 0x279c25af43095beb, a4: 0x88fd9f17df114629, a5: 0x6d5, a6: -9, a7: 0xe7eedd7dd414f7e8, ra: 0x1b5e8390d0f344fb, s0: 0x6ed, s1: 1, memory: {0x6aa: 9724b3a5, 0x6cc: 494b451b, 0x6ee: 79e2c987}}
    run: hl.shp.u sp, a0, [a1, a2]; hl.shp.u a3, a4, [a5, a6]; hl.shp.u a7, ra, [s0, s1]
    expect: {memory: {0x6aa: 2df4b664, 0x6cc: eb5b2946, 0x6ee: e8f7fb44}}
