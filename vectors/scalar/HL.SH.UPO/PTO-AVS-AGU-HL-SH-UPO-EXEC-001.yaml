id: PTO-AVS-AGU-HL-SH-UPO-EXEC-001
summary: "HL.SH.UPO: elements, lanes"
instruction: HL.SH.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.upo a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x20f817cb45c98000, a1: 0x5ec, a2: 7, memory: {0x5ea: 40c4ff7fe857}}
    expect: {a3: 0x5f3, memory: {0x5ec: 0080}}
  - name: the largest
    given: {a0: 0xd39bac2490157fff, a1: 0x92e, a2: -1, memory: {0x92c: 4e0a008084ee}}
    expect: {a3: 0x92d, memory: {0x92e: ff7f}}
  - name: mixed bytes
    given: {a0: 0x2ee35a9ba8ebdfda, a1: 0x926, a2: -13, memory: {0x924: fbe82520a259}}
    expect: {a3: 0x919, memory: {0x926: dadf}}
  - name: their complement
    given: {a0: 0xff9cdeaeac692025, a1: 0x5a4, a2: 4, memory: {0x5a2: e6aadadf843f}}
    expect: {a3: 0x5a8, memory: {0x5a4: 2520}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x4e64e277c147bf30, a0: 0x600, a1: 7, a3: 0xb2f7fee4d036afa1, a4: 0x622, a5: -9, a7: 0x9c1ebabeaf1c2bae, ra: 0x644, s0: -4, s2: 0x65fc65153a16d41d, s3: 0x666, s4: -7, s6: 0x9208b4edf2b155b8, s7: 0x688, s8: -13, memory: {0x600: d11e, 0x622: 15, 0x644: 3df5, 0x666: 91b7, 0x688: f3ee}}
    run: hl.sh.upo sp, [a0, a1], ->a2; hl.sh.upo a3, [a4, a5], ->a6; hl.sh.upo a7, [ra, s0], ->s1; hl.sh.upo s2, [s3, s4], ->s5; hl.sh.upo s6, [s7, s8], ->x0
    expect: {a2: 0x607, a6: 0x619, s1: 0x640, s5: 0x65f, x0: 0x67b, memory: {0x600: 30bf, 0x622: a1af, 0x644: ae2b, 0x666: 1dd4, 0x688: b855}}
  - name: at byte 10 to 14
    given: {sp: 0xc79d6580f27a073b, a0: 0x6aa, a1: -13, a3: 0xb1fe06fefa3a2149, a4: 0x6cc, a5: -1, a7: 0xd98a0dfad2bed671, ra: 0x6ee, s0: -7, memory: {0x6aa: 2dc4, 0x6cc: b37c, 0x6ee: 1565}}
    run: hl.sh.upo sp, [a0, a1], ->a2; hl.sh.upo a3, [a4, a5], ->a6; hl.sh.upo a7, [ra, s0], ->s1
    expect: {a2: 0x69d, a6: 0x6cb, s1: 0x6e7, memory: {0x6aa: 3b07, 0x6cc: 4921, 0x6ee: 71d6}}
