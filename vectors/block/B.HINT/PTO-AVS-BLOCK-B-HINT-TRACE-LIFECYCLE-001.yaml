id: PTO-AVS-BLOCK-B-HINT-TRACE-LIFECYCLE-001
summary: A trace hint is a bundle boundary
instruction: B.HINT
origin: avs fill, with the model's results
cases:
- rule: A trace hint opens an empty standard bundle, and leaves it open
  cases:
  - name: begin opens
    run: B.HINT TRACE.begin; lsrget 0, ->a1; lsrget 1, ->a2; lsrget 2, ->a0
    expect:
    - {a0: 0x80, a1: 0x100, a2: 0x104}
    - {a1: 0x100, a2: 0x104}
  - name: begin at a high address
    given: {tpc: 0x8000000000000000}
    run: B.HINT TRACE.begin; lsrget 0, ->a1; lsrget 1, ->a2
    expect: {a1: 0x8000000000000000, a2: 0x8000000000000004}
  - name: begin is ended by a stop
    run: B.HINT TRACE.begin; B.CATR aq; BSTOP
    expect: {}
  - name: begin follows a body
    run: BSTART.SYS FALL; B.CATR far; csel zero, zero, zero, ->zero; B.HINT TRACE.begin; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
  - name: begin commits the last bundle
    given: {a0: 80}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      B.HINT TRACE.begin
    expect:
      tiles:
        T#1: {dtype: U32, rows: [80 81 82]}
- rule: That commit may fault
  breaks: reduction-applies
  cases:
  - name: begin cannot commit
    run: BSTART.STD FALL; B.CATR dr; B.HINT TRACE.begin
    expect: {fault: BundleControl}
- rule: Or trap
  breaks: no-post-commit-trap
  cases:
  - name: begin after B.CATR trap
    run: BSTART.STD FALL; B.CATR trap; B.HINT TRACE.begin
    expect: {fault: BundlePostCommit}
- rule: It is that bundle's one hint
  breaks: one-hint
  cases:
  - name: begin and another hint
    run: B.HINT TRACE.begin; B.HINT BR.likely, TEMP.hot, 4
    expect: {fault: BundleControl}
- rule: A trace hint opens an empty standard bundle, and leaves it open
  cases:
  - name: end opens
    run: B.HINT TRACE.end; lsrget 0, ->a1; lsrget 1, ->a2; lsrget 2, ->a0
    expect:
    - {a0: 0x80, a1: 0x100, a2: 0x104}
    - {a1: 0x100, a2: 0x104}
  - name: end at a high address
    given: {tpc: 0x8000000000000000}
    run: B.HINT TRACE.end; lsrget 0, ->a1; lsrget 1, ->a2
    expect: {a1: 0x8000000000000000, a2: 0x8000000000000004}
  - name: end is ended by a stop
    run: B.HINT TRACE.end; B.CATR aq; BSTOP
    expect: {}
  - name: end follows a body
    run: BSTART.SYS FALL; B.CATR far; csel zero, zero, zero, ->zero; B.HINT TRACE.end; lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
  - name: end commits the last bundle
    given: {a0: 74}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      B.HINT TRACE.end
    expect:
      tiles:
        T#1: {dtype: U32, rows: [74 75 76]}
- rule: That commit may fault
  breaks: reduction-applies
  cases:
  - name: end cannot commit
    run: BSTART.STD FALL; B.CATR dr; B.HINT TRACE.end
    expect: {fault: BundleControl}
- rule: Or trap
  breaks: no-post-commit-trap
  cases:
  - name: end after B.CATR trap
    run: BSTART.STD FALL; B.CATR trap; B.HINT TRACE.end
    expect: {fault: BundlePostCommit}
- rule: It is that bundle's one hint
  breaks: one-hint
  cases:
  - name: end and another hint
    run: B.HINT TRACE.end; B.HINT BR.likely, TEMP.hot, 4
    expect: {fault: BundleControl}
