id: PTO-AVS-BLOCK-BSTART-CALL-FUSED-FORMS-001
summary: The two fused forms are the only calls
instruction: BSTART.CALL
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: BSTART.CALL 0x300, 3, ->ra opens
    run: BSTART.CALL 0x300, 3, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect:
    - {a0: 0x100, a1: 0x700, a2: 0xb0, ra: 0x108}
    - {a0: 0x100, a1: 0x700, a2: 0x90, ra: 0x108}
  - name: BSTART.ICALL 3, ->ra opens
    given: {a7: 0xb1e}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x108, a1: 0xb1e, a2: 0xe0, ra: 0x110}
  - name: BSTART.CALL 0x300, 3, ->ra across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.CALL 0x300, 3, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect:
    - {tpc: 0x2000005fe, a0: 0x1fffffffe, a1: 0x2000005fe, a2: 0xb0, ra: 0x200000006}
    - {tpc: 0x2000005fe, a0: 0x1fffffffe, a1: 0x2000005fe, a2: 0x90, ra: 0x200000006}
  - name: BSTART.ICALL 3, ->ra across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xaf6}
    run: |
      BSTART.STD FALL
      setc.tgt a7
      BSTART.ICALL 3, ->ra
      lsrget 0, ->a0
      lsrget 2, ->a2
      lsrget 1, ->a1
      BSTOP
    expect: {tpc: 0xaf6, a0: 0x200000006, a1: 0xaf6, a2: 0xe0, ra: 0x20000000e}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART.CALL 0x300, 3, ->ra commits
    run: BSTART.CALL 0x300, 3, ->ra; BSTOP
    expect: {tpc: 0x700, ra: 0x108}
  - name: BSTART.ICALL 3, ->ra commits
    given: {a7: 0xad6}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xad6, ra: 0x110}
- rule: A call without its SETRET half is illegal
  breaks: word-decodes
  given: {ra: 1}
  expect: {fault: IllegalInstruction}
  cases:
  - name: 0x00006001 alone
    run: 0x00006001
  - name: 0x00006001, before the open bundle commits
    run: BSTART.STD FALL; B.CATR trap; 0x00006001
  - name: 0x00044001 alone
    run: 0x00044001
  - name: 0x00044001, before the open bundle commits
    run: BSTART.STD FALL; B.CATR trap; 0x00044001
