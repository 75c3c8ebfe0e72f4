id: PTO-AVS-AGU-LDI-BOUND-001
summary: "LDI: offsets, crossings, last places"
instruction: LDI
origin: avs fill, with the model's results
given: {a1: -91}
run: ldi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x650, a1: 0x4c8, a3: 0x800, a5: 0xffffffffffffc5e0, a7: 0x4448, memory: {0x448: bd488a2f1b166514, 0x4d0: 3b4db6cacfa7e1d5, 0x5d8: f71bd12ac48546b6, 0x650: 3d0c0d897f798b3e, 0x7f8: 7fa4d5147733c9b9}}
    run: ldi [sp, 0], ->a0; ldi [a1, 1], ->a2; ldi [a3, -1], ->a4; ldi [a5, 0x7ff], ->a6; ldi [a7, -0x800], ->ra
    expect: {a0: 0x3e8b797f890d0c3d, a2: 0xd5e1a7cfcab64d3b, a4: 0xb9c9337714d5a47f, a6: 0xb64685c42ad11bf7, ra: 0x1465161b2f8a48bd}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 3b3517dfd09025ed}}
    expect: {a1: 0xed2590d0df17353b}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: 8764a102661c2de1}}
    run: ldi [a0, -1], ->a1
    expect: {a1: 0xe12d1c6602a16487}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 49a48b5e65fd0784}}
    expect: {a1: 0x8407fd655e8ba449}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 17f8f112af9dc5b1}}
    run: ldi [a0, -1], ->a1
    expect: {a1: 0xb1c59daf12f1f817}
  - name: up past the top
    given: {a0: -8, memory: {0x8: 47f8f8bf8bd2f8f5}}
    run: ldi [a0, 2], ->a1
    expect: {a1: 0xf5f8d28bbff8f847}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfc0, ring: 1, memory: {0xff8: 11b5d082243ebd2e}}
    run: ldi [a0, 7], ->a1
    expect: {a1: 0x2ebd3e2482d0b511}
  - name: the end of an application's memory
    given: {a0: 0xb88, ring: 3, memory: {0xbf8: ebe6048e38b8557b}}
    run: ldi [a0, 14], ->a1
    expect: {a1: 0x7b55b8388e04e6eb}
