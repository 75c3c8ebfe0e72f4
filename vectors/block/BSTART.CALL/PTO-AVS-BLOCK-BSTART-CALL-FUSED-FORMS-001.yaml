id: PTO-AVS-BLOCK-BSTART-CALL-FUSED-FORMS-001
summary: "BSTART.CALL: transfers, bare calls"
instruction: BSTART.CALL
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: BSTART.CALL 0x480, 3, ->ra opens
    run: BSTART.CALL 0x480, 3, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect:
    - {ra: 0x108, s0: 0x100, s1: 0xa00, s2: 0xb0}
    - {ra: 0x108, s0: 0x100, s1: 0xa00, s2: 0x90}
  - name: BSTART.CALL 0x480, 3, ->ra across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.CALL 0x480, 3, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x2000008fe, ra: 0x200000006, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0xb0}
    - {tpc: 0x2000008fe, ra: 0x200000006, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0x90}
  - name: BSTART.CALL 0x480, 3, ->ra commits
    run: BSTART.CALL 0x480, 3, ->ra; BSTOP
    expect: {tpc: 0xa00, ra: 0x108}
- rule: "Only the fused forms call: without its SETRET half, a call is illegal"
  breaks: word-decodes
  given: {ra: 1}
  cases:
  - name: a call alone
    run: 0x00004001
  - name: a call, before the open bundle commits
    run: BSTART.STD FALL; B.CATR trap; 0x00004001
  - name: a call by 8 alone
    run: 0x00044001
  - name: a call by 8, before the open bundle commits
    run: BSTART.STD FALL; B.CATR trap; 0x00044001
  - name: an indirect call alone
    run: 0x00006001
  - name: an indirect call, before the open bundle commits
    run: BSTART.STD FALL; B.CATR trap; 0x00006001
