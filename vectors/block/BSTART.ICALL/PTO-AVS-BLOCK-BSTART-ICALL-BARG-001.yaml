id: PTO-AVS-BLOCK-BSTART-ICALL-BARG-001
summary: An indirect call takes the last bundle's target
instruction: BSTART.ICALL
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: BSTART.ICALL 3, ->ra opens
    given: {a7: 0xb96}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x108, a1: 0xb96, a2: 0xe0, ra: 0x110}
  - name: BSTART.ICALL 3, ->ra across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xb2a}
    run: |
      BSTART.STD FALL
      setc.tgt a7
      BSTART.ICALL 3, ->ra
      lsrget 0, ->a0
      lsrget 2, ->a2
      lsrget 1, ->a1
      BSTOP
    expect: {tpc: 0xb2a, a0: 0x200000006, a1: 0xb2a, a2: 0xe0, ra: 0x20000000e}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART.ICALL 3, ->ra commits
    given: {a7: 0xb2a}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xb2a, ra: 0x110}
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {ra: 1}
  cases:
  - name: from a floating bundle
    given: {a7: 0xb56}
    run: BSTART.FP FALL; setc.tgt a7; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xb56, ra: 0x110}
  - name: from a bundle that is not taken
    given: {a7: 0xa50}
    run: BSTART COND, 0x480; BSTART.ICALL 3, ->ra; BSTOP
    expect: {tpc: 0xa00, ra: 0x10c}
- rule: An odd target faults there, before that bundle commits
  breaks: target-even
  cases:
  - name: an odd target
    given: {a7: 0xa07, ra: 1}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.ICALL 3, ->ra
    expect: {fault: InstructionPC, address: 0xa07}
- rule: A return goes to the address that the call left
  cases:
  - name: a call and its return
    run: BSTART COND, 5; BSTART.ICALL 15, ->ra; C.BSTOP; BSTART.FP RET; BSTOP
    expect: {tpc: 0x124, ra: 0x124}
