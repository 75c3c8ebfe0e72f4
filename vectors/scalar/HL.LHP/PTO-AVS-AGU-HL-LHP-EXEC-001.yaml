id: PTO-AVS-AGU-HL-LHP-EXEC-001
summary: "HL.LHP: elements, lanes"
instruction: HL.LHP
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lhp [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x597, a1: -9, memory: {0x58c: 124b0080ff7f1ac6}}
    expect: {a2: 0xffffffffffff8000, a3: 0x7fff}
  - name: the largest
    given: {a0: 0xa9e, a1: -6, memory: {0xa96: 903fff7f01802938}}
    expect: {a2: 0x7fff, a3: 0xffffffffffff8001}
  - name: mixed bytes
    given: {a0: 0x6b3, a1: -7, memory: {0x6aa: c8b245f1ba0e603b}}
    expect: {a2: 0xfffffffffffff145, a3: 0xeba}
  - name: their complement
    given: {a0: 0x48c, a1: 14, memory: {0x498: 3b67ba0e45f1d803}}
    expect: {a2: 0xeba, a3: 0xfffffffffffff145}
  - name: zero, from address 0
    given: {a0: -1, a1: 1}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f4, a0: 12, a3: 0x620, a4: 2, a7: 0x63e, ra: 6, s2: 0x663, s3: 3, s6: 0x68b, s7: -3, memory: {0x600: 990b7937, 0x622: cdb23be5, 0x644: 9faef7c1, 0x666: a91b451e, 0x688: 610ed342}}
    run: hl.lhp [sp, a0], ->a1, a2; hl.lhp [a3, a4], ->a5, a6; hl.lhp [a7, ra], ->s0, s1; hl.lhp [s2, s3], ->s4, s5; hl.lhp [s6, s7], ->s8, x0
    expect: {a1: 0xb99, a2: 0x3779, a5: 0xffffffffffffb2cd, a6: 0xffffffffffffe53b, s0: 0xffffffffffffae9f, s1: 0xffffffffffffc1f7, s4: 0x1ba9, s5: 0x1e45, s8: 0xe61, x0: 0x42d3}
  - name: at byte 10 to 14
    given: {sp: 0x6b1, a0: -7, a3: 0x6cf, a4: -3, a7: 0x6ec, ra: 2, memory: {0x6aa: 0dc7d52e, 0x6cc: 65fb6b34, 0x6ee: 2980e373}}
    run: hl.lhp [sp, a0], ->a1, a2; hl.lhp [a3, a4], ->a5, a6; hl.lhp [a7, ra], ->s0, s1
    expect: {a1: 0xffffffffffffc70d, a2: 0x2ed5, a5: 0xfffffffffffffb65, a6: 0x346b, s0: 0xffffffffffff8029, s1: 0x73e3}
