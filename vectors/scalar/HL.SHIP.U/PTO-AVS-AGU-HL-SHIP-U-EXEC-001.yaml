id: PTO-AVS-AGU-HL-SHIP-U-EXEC-001
summary: "HL.SHIP.U: elements, lanes"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x78d07e14275d8000, a1: 0xf85bc885b47d7fff, a2: 0x8b1, memory: {0x8a6: 758eff7f0080c143}}
    run: hl.ship.u a0, a1, [a2, -9]
    expect: {memory: {0x8a8: 0080ff7f}}
  - name: the largest
    given: {a0: 0xd8b3f206b3f97fff, a1: 0x53da808e50838001, a2: 0x69b, memory: {0x6a4: 46f50080fe7f8155}}
    run: hl.ship.u a0, a1, [a2, 11]
    expect: {memory: {0x6a6: ff7f0180}}
  - name: mixed bytes
    given: {a0: 0x5407e3e6b6a1c6d6, a1: 0xbead1c7877cd3929, a2: 0x476, memory: {0x46a: 62d82939d6c638bd}}
    run: hl.ship.u a0, a1, [a2, -10]
    expect: {memory: {0x46c: d6c62939}}
  - name: their complement
    given: {a0: 0xa63bbd4895573929, a1: 0x40ae9b09fedc6d6, a2: 0x928, memory: {0x918: e1c3d6c62939d1e2}}
    run: hl.ship.u a0, a1, [a2, -14]
    expect: {memory: {0x91a: 2939d6c6}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x425c11f76914286, a0: 0x8876726d8bb4bef5, a1: 0x608, a2: 0x5154bea8e922331a, a3: 0xddf0cd05cf216114, a4: 0x61e, a5: 0xa64d3a6793fb2f08, a6: 0xa70858837078cdb9, a7: 0x64c, ra: 0xc3ec90419b3466af, s0: 0xcffef33b01ab77ef, s1: 0x675, s2: 0xcdcba7ddbe2396f3, s3: 0x70de86ddc1661317, s4: 0x68b, s5: 0x77a9ad5f130c26ca, s6: 0xede81f86f695037c, s7: 0x6af, s8: 0x1fc1f9a21b8e9f3f, x0: 0xaaaad8a69972f8c9, x1: 0x6c9, memory: {0x600: 7152697d, 0x622: 031241fd, 0x644: 4fbfd123, 0x666: 594a7577, 0x688: fbe6f790, 0x6aa: fd6031ce, 0x6cc: 0b47673c}}
    run: |
      hl.ship.u sp, a0, [a1, -8]
      hl.ship.u a2, a3, [a4, 4]
      hl.ship.u a5, a6, [a7, -8]
      hl.ship.u ra, s0, [s1, -15]
      hl.ship.u s2, s3, [s4, -3]
      hl.ship.u s5, s6, [s7, -5]
      hl.ship.u s8, x0, [x1, 3]
    expect: {memory: {0x600: 8642f5be, 0x622: 1a331461, 0x644: 082fb9cd, 0x666: af66ef, 0x688: f3961713, 0x6aa: ca267c03, 0x6cc: 3f9fc9f8}}
  - name: at byte 14
    given: {sp: 0x6bd3f3678e5e9813, a0: 0x5643bfc620ee0d25, a1: 0x6f2, memory: {0x6ee: 733b2331}}
    run: hl.ship.u sp, a0, [a1, -4]
    expect: {memory: {0x6ee: 1398250d}}
