id: PTO-AVS-BRU-HL-SETRET-EXEC-001
summary: HL.SETRET sets ra and where a return goes
instruction: HL.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
cases:
- rule: ra gets the instruction's own address plus an unsigned number of halfwords
  cases:
  - name: ahead
    run: hl.setret 21, ->ra
    expect: {ra: 0x12a}
  - name: from an odd halfword
    given: {tpc: 0x102, sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.setret 10, ->ra
    expect: {ra: 0x116}
- rule: A return goes to the address that was set
  cases:
  - name: then a return
    run: hl.setret 31, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0x13e, ra: 0x13e}
