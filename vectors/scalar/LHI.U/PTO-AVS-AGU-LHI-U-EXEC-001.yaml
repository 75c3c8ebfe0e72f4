id: PTO-AVS-AGU-LHI-U-EXEC-001
summary: "LHI.U: elements, lanes"
instruction: LHI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lhi.u [a0, -13], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x981, memory: {0x972: bfb60080a592}}
    expect: {a1: 0xffffffffffff8000}
  - name: the largest
    given: {a0: 0x64f, memory: {0x652: abeaff7f08d9}}
    run: lhi.u [a0, 5], ->a1
    expect: {a1: 0x7fff}
  - name: mixed bytes
    given: {a0: 0xae9, memory: {0xada: 5613dccf5036}}
    expect: {a1: 0xffffffffffffcfdc}
  - name: their complement
    given: {a0: 0x45f, memory: {0x466: c46d2330f619}}
    run: lhi.u [a0, 9], ->a1
    expect: {a1: 0x3023}
  - name: zero, from address 0
    given: {a0: -11}
    run: lhi.u [a0, 11], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x607, a1: 0x628, a3: 0x650, a5: 0x661, a7: 0x694, s0: 0x6b7, s2: 0x6d7, s4: 0x6e6, memory: {0x600: 7fbb, 0x622: a974, 0x644: 8fb8, 0x666: df59, 0x688: 11ca, 0x6aa: 8bcd, 0x6cc: b9af, 0x6ee: 393e}}
    run: |
      lhi.u [sp, -7], ->a0
      lhi.u [a1, -6], ->a2
      lhi.u [a3, -12], ->a4
      lhi.u [a5, 5], ->a6
      lhi.u [a7, -12], ->ra
      lhi.u [s0, -13], ->s1
      lhi.u [s2, -11], ->s3
      lhi.u [s4, 8], ->s5
    expect: {a0: 0xffffffffffffbb7f, a2: 0x74a9, a4: 0xffffffffffffb88f, a6: 0x59df, ra: 0xffffffffffffca11, s1: 0xffffffffffffcd8b, s3: 0xffffffffffffafb9, s5: 0x3e39}
