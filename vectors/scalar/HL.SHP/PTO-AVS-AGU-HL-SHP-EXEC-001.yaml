id: PTO-AVS-AGU-HL-SHP-EXEC-001
summary: "HL.SHP: elements, lanes"
instruction: HL.SHP
origin: avs fill, with the model's results
given: {a2: 0x5fe, a3: 4}
run: hl.shp a0, a1, [a2, a3<<1]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x62dd47bdef198000, a1: 0x898b9a3650597fff, a3: -10, memory: {0x5e8: 5819ff7f0080aa07}}
    expect: {memory: {0x5ea: 0080ff7f}}
  - name: the largest
    given: {a0: 0xca1ebf7fe1eb7fff, a1: 0x7fd46bbf50ef8001, memory: {0x604: 49ae0080fe7fe0ea}}
    expect: {memory: {0x606: ff7f0180}}
  - name: mixed bytes
    given: {a0: 0x6ec2ab96507ed5c, a1: 0xb2b70f619a4712a3, a2: 0x580, memory: {0x586: 8436a3125ced20cb}}
    expect: {memory: {0x588: 5ceda312}}
  - name: their complement
    given: {a0: 0xa089f7e6d4fb12a3, a1: 0x4b6472e7954fed5c, a2: 0x4f4, a3: 3, memory: {0x4f8: 795f5ceda312caef}}
    expect: {memory: {0x4fa: a3125ced}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0xe6c21dc152066e27, a0: 0xe6492c6c412745d4, a1: 0x612, a2: -9, a3: 0xd4de501a80fb690a, a4: 0x1834ebabd4011e28, a5: 0x634, a6: 0x2cb339a2ddb6a326, a7: 0xcb41dad011eaadf5, ra: 0x62e, s0: 11, s1: 0xc4124a30a436f28f, s2: 0x3e42bebdeb20456e, s3: 0x65a, s4: 6, s5: 0xf33d0373fee42285, s6: 0x93dbb6d978507dd4, s7: 0x676, s8: 9, x0: 0x2ffc9dd8ad899c99, x1: 0xcecdaab7f171dec7, x2: 0x6c2, x3: -12, memory: {0x600: 732db5d9, 0x622: 43e33176, 0x644: 1fda7bb0, 0x666: 5f268b5b, 0x688: 5d3a3167, 0x6aa: 6542598c}}
    run: |
      hl.shp sp, a0, [a1, a2<<1]
      hl.shp a3, a4, [a5, a2<<1]
      hl.shp a6, a7, [ra, s0<<1]
      hl.shp s1, s2, [s3, s4<<1]
      hl.shp s5, s6, [s7, s8<<1]
      hl.shp x0, x1, [x2, x3<<1]
    expect: {memory: {0x600: 276ed445, 0x622: 0a69281e, 0x644: 26a3f5ad, 0x666: 8ff26e45, 0x688: 8522d47d, 0x6aa: 999cc7de}}
  - name: at byte 12 to 14
    given: {sp: 0x1b524bf96ddb4869, a0: 0x52fbb8273087add7, a1: 0x6b2, a2: 13, a3: 0x42890495a585f363, a4: 0xe80825da715e266f, a5: 0x6d0, a6: 15, memory: {0x6cc: 5b7bf772, 0x6ee: d989d33e}}
    run: hl.shp sp, a0, [a1, a2<<1]; hl.shp a3, a4, [a5, a6<<1]
    expect: {memory: {0x6cc: 6948d7ad, 0x6ee: 63f36f26}}
