id: PTO-AVS-BLOCK-BSTART-CALL-ATOMIC-001
summary: A call sets its target and its return address together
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
  - name: BSTART.CALL 0x300, 3, ->ra across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.CALL 0x300, 3, ->ra; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect:
    - {tpc: 0x2000005fe, a0: 0x1fffffffe, a1: 0x2000005fe, a2: 0xb0, ra: 0x200000006}
    - {tpc: 0x2000005fe, a0: 0x1fffffffe, a1: 0x2000005fe, a2: 0x90, ra: 0x200000006}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART.CALL 0x300, 3, ->ra commits
    run: BSTART.CALL 0x300, 3, ->ra; BSTOP
    expect: {tpc: 0x700, ra: 0x108}
- rule: The target counts from the call, and the return address from its second halfword
  given: {ra: -1}
  cases:
  - name: by 0, back at 0
    run: BSTART.CALL 0, 0, ->ra; BSTOP
    expect: {tpc: 0x100, ra: 0x102}
  - name: by -1, back at 31
    run: BSTART.CALL -1, 31, ->ra; BSTOP
    expect: {tpc: 0xfe, ra: 0x140}
  - name: by 2047, back at 1
    run: BSTART.CALL 0x7ff, 1, ->ra; BSTOP
    expect: {tpc: 0x10fe, ra: 0x104}
  - name: by -2048, back at 16
    run: BSTART.CALL -0x800, 16, ->ra; BSTOP
    expect: {tpc: 0xfffffffffffff100, ra: 0x122}
- rule: "`ra` is written at the start"
  cases:
  - name: before the commit
    run: BSTART.CALL 0x300, 3, ->ra
    expect: {ra: 0x108}
- rule: A return goes to the address that the call left
  cases:
  - name: a call and its return
    run: BSTART.CALL 3, 15, ->ra; C.BSTOP; BSTART.STD RET; BSTOP
    expect: {tpc: 0x120, ra: 0x120}
