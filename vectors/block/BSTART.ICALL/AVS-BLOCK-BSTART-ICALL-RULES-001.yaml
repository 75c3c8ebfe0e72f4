id: AVS-BLOCK-BSTART-ICALL-RULES-001
summary: "BSTART.ICALL: bystanders, every code"
instruction: BSTART.ICALL
origin: avs fill, with the model's results
given: {a7: 0xbde}
run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 6, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect: {tpc: 0xbde, ra: 0x116, s0: 0x108, s1: 0xbde, s2: 0xe0}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x82fabc5063e087cb, GLOBAL_PTR: 0x41a602a068369928}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x769abeb571655ec2, ETEMP_ACR0: 0x5c1b3a4159a91aa8, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  given: {a7: 0xa3a}
  cases:
  - name: turn 0
    given: {a7: 0xaf0}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 0, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xaf0, ra: 0x10a, s0: 0x108, s1: 0xaf0, s2: 0xe0}
  - name: turn 1
    given: {a7: 0xb96}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 1, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb96, ra: 0x10c, s0: 0x108, s1: 0xb96, s2: 0xe0}
  - name: turn 2
    given: {a7: 0xb74}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 2, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb74, ra: 0x10e, s0: 0x108, s1: 0xb74, s2: 0xe0}
  - name: turn 3
    given: {a7: 0xae4}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xae4, ra: 0x110, s0: 0x108, s1: 0xae4, s2: 0xe0}
  - name: turn 4
    given: {a7: 0xa14}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 4, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa14, ra: 0x112, s0: 0x108, s1: 0xa14, s2: 0xe0}
  - name: turn 5
    given: {a7: 0xa02}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 5, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa02, ra: 0x114, s0: 0x108, s1: 0xa02, s2: 0xe0}
  - name: turn 6
    given: {a7: 0xbfa}
    expect: {tpc: 0xbfa, ra: 0x116, s0: 0x108, s1: 0xbfa, s2: 0xe0}
  - name: turn 7
    given: {a7: 0xa6c}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 7, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa6c, ra: 0x118, s0: 0x108, s1: 0xa6c, s2: 0xe0}
  - name: turn 8
    given: {a7: 0xa6a}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 8, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa6a, ra: 0x11a, s0: 0x108, s1: 0xa6a, s2: 0xe0}
  - name: turn 9
    given: {a7: 0xbb4}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 9, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbb4, ra: 0x11c, s0: 0x108, s1: 0xbb4, s2: 0xe0}
  - name: turn 10
    given: {a7: 0xa1e}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 10, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa1e, ra: 0x11e, s0: 0x108, s1: 0xa1e, s2: 0xe0}
  - name: turn 11
    given: {a7: 0xab2}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 11, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xab2, ra: 0x120, s0: 0x108, s1: 0xab2, s2: 0xe0}
  - name: turn 12
    given: {a7: 0xae6}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 12, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xae6, ra: 0x122, s0: 0x108, s1: 0xae6, s2: 0xe0}
  - name: turn 13
    given: {a7: 0xad0}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 13, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xad0, ra: 0x124, s0: 0x108, s1: 0xad0, s2: 0xe0}
  - name: turn 14
    given: {a7: 0xa44}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 14, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa44, ra: 0x126, s0: 0x108, s1: 0xa44, s2: 0xe0}
  - name: turn 15
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 15, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa3a, ra: 0x128, s0: 0x108, s1: 0xa3a, s2: 0xe0}
  - name: turn 16
    given: {a7: 0xab0}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 16, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xab0, ra: 0x12a, s0: 0x108, s1: 0xab0, s2: 0xe0}
  - name: turn 17
    given: {a7: 0xb7c}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 17, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb7c, ra: 0x12c, s0: 0x108, s1: 0xb7c, s2: 0xe0}
  - name: turn 18
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 18, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa3a, ra: 0x12e, s0: 0x108, s1: 0xa3a, s2: 0xe0}
  - name: turn 19
    given: {a7: 0xa32}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 19, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa32, ra: 0x130, s0: 0x108, s1: 0xa32, s2: 0xe0}
  - name: turn 20
    given: {a7: 0xa76}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 20, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa76, ra: 0x132, s0: 0x108, s1: 0xa76, s2: 0xe0}
  - name: turn 21
    given: {a7: 0xa50}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 21, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa50, ra: 0x134, s0: 0x108, s1: 0xa50, s2: 0xe0}
  - name: turn 22
    given: {a7: 0xa9c}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 22, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa9c, ra: 0x136, s0: 0x108, s1: 0xa9c, s2: 0xe0}
  - name: turn 23
    given: {a7: 0xb72}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 23, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb72, ra: 0x138, s0: 0x108, s1: 0xb72, s2: 0xe0}
  - name: turn 24
    given: {a7: 0xa96}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 24, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa96, ra: 0x13a, s0: 0x108, s1: 0xa96, s2: 0xe0}
  - name: turn 25
    given: {a7: 0xa9c}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 25, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa9c, ra: 0x13c, s0: 0x108, s1: 0xa9c, s2: 0xe0}
  - name: turn 26
    given: {a7: 0xbba}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 26, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbba, ra: 0x13e, s0: 0x108, s1: 0xbba, s2: 0xe0}
  - name: turn 27
    given: {a7: 0xbda}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 27, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xbda, ra: 0x140, s0: 0x108, s1: 0xbda, s2: 0xe0}
  - name: turn 28
    given: {a7: 0xa98}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 28, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa98, ra: 0x142, s0: 0x108, s1: 0xa98, s2: 0xe0}
  - name: turn 29
    given: {a7: 0xa42}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 29, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa42, ra: 0x144, s0: 0x108, s1: 0xa42, s2: 0xe0}
  - name: turn 30
    given: {a7: 0xb00}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 30, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb00, ra: 0x146, s0: 0x108, s1: 0xb00, s2: 0xe0}
  - name: turn 31
    given: {a7: 0xa94}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 31, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa94, ra: 0x148, s0: 0x108, s1: 0xa94, s2: 0xe0}
