id: PTO-AVS-AGU-HL-LHI-U-EXEC-001
summary: "HL.LHI.U: elements, lanes"
instruction: HL.LHI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x665, memory: {0x65c: 2ea400802417}}
    run: hl.lhi.u [a0, -7], ->a1
    expect: {a1: 0xffffffffffff8000}
  - name: the largest
    given: {a0: 0x9fc, memory: {0x9f8: 5ffbff7f06df}}
    run: hl.lhi.u [a0, -2], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x592, memory: {0x59c: 1ecb2cd6fc11}}
    run: hl.lhi.u [a0, 12], ->a1
    expect: {a1: 0xffffffffffffd62c}
  - name: their complement
    given: {a0: 0x527, memory: {0x526: 14b7d3293f71}}
    run: hl.lhi.u [a0, 1], ->a1
    expect: {a1: 0x29d3}
  - name: zero, from address 0
    given: {a0: -11}
    run: hl.lhi.u [a0, 11], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x602, a1: 0x621, a3: 0x64c, a5: 0x667, a7: 0x695, s0: 0x69c, s2: 0x6c2, s4: 0x6e6, memory: {0x600: 6351, 0x622: 2322, 0x644: bf20, 0x666: b577, 0x688: b1b3, 0x6aa: 45d5, 0x6cc: 9580, 0x6ee: ab08}}
    run: |
      hl.lhi.u [sp, -2], ->a0
      hl.lhi.u [a1, 1], ->a2
      hl.lhi.u [a3, -8], ->a4
      hl.lhi.u [a5, -1], ->a6
      hl.lhi.u [a7, -13], ->ra
      hl.lhi.u [s0, 14], ->s1
      hl.lhi.u [s2, 10], ->s3
      hl.lhi.u [s4, 8], ->s5
    expect: {a0: 0x5163, a2: 0x2223, a4: 0x20bf, a6: 0x77b5, ra: 0xffffffffffffb3b1, s1: 0xffffffffffffd545, s3: 0xffffffffffff8095, s5: 0x8ab}
