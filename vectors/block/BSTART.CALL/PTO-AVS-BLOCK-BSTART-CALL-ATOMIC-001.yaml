id: PTO-AVS-BLOCK-BSTART-CALL-ATOMIC-001
summary: "BSTART.CALL: reach, calls"
instruction: BSTART.CALL
origin: avs fill, with the model's results
expect: {tpc: 0x120, ra: 0x120}
cases:
- rule: An offset is signed, in halfwords, from the start's own address
  given: {tpc: 0x102}
  cases:
  - name: by 0
    run: BSTART.CALL 0, 0, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x104, s0: 0x102, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x104, s0: 0x102, s1: 0x102, s2: 0x90}
  - name: by 1
    run: BSTART.CALL 1, 15, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x104, ra: 0x122, s0: 0x102, s1: 0x104, s2: 0xb0}
    - {tpc: 0x104, ra: 0x122, s0: 0x102, s1: 0x104, s2: 0x90}
  - name: by -1
    run: BSTART.CALL -1, 31, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x142, s0: 0x102, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x142, s0: 0x102, s1: 0x100, s2: 0x90}
  - name: by the largest
    run: BSTART.CALL 0x7ff, 1, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x1100, ra: 0x106, s0: 0x102, s1: 0x1100, s2: 0xb0}
    - {tpc: 0x1100, ra: 0x106, s0: 0x102, s1: 0x1100, s2: 0x90}
  - name: by the smallest
    run: BSTART.CALL -0x800, 16, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff102, ra: 0x124, s0: 0x102, s1: 0xfffffffffffff102, s2: 0xb0}
    - {tpc: 0xfffffffffffff102, ra: 0x124, s0: 0x102, s1: 0xfffffffffffff102, s2: 0x90}
- rule: A call writes ra at its start, and a return goes there
  cases:
  - name: before the commit
    run: BSTART.CALL 3, 15, ->ra
    expect: {ra: 0x120}
  - name: and back by BSTART.STD RET
    run: BSTART.CALL 3, 15, ->ra; C.BSTOP; BSTART.STD RET; BSTOP
  - name: and back by C.BSTART.FP RET
    run: BSTART.CALL 3, 15, ->ra; C.BSTOP; C.BSTART.FP RET; BSTOP
