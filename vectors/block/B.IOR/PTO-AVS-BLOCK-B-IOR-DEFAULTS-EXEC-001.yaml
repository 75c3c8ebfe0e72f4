id: PTO-AVS-BLOCK-B-IOR-DEFAULTS-EXEC-001
summary: No B.IOR is not a B.IOR of zeros
instruction: B.IOR
origin: avs fill, with the model's results
cases:
- rule: A GPR that B.IOR leaves out is `zero`, and its value counts
  cases:
  - name: a stride of zero
    given: {a0: 0x400, memory: {0x400: 07b031bc98cf243a 0ba95daff08b8e3e}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            45063 48177 53144
            45063 48177 53144
- rule: Without B.IOR, each operand has the operation's own default
  cases:
  - name: dense rows from address 0
    given: {a0: 0x400, a1: 10, memory: {0x0: 3f536e98d07f61da d71aedbdc647, 0x400: 07b031bc98cf243a 0ba95daff08b8e3e}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            21311 39022 32720
            6871 48621 18374
  - name: a count up from 0
    given: {a0: 56}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0 1 2]}
  - name: after another bundle's B.IOR
    given: {a0: 9}
    run: |
      BSTART.STD FALL
      B.IOR a0
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
    - tiles:
        T#1: {dtype: U32, rows: [0 1 2]}
    - {fault: BundleControl, retired: 1}
    - {fault: BundleControl, retired: 2}
    - {fault: TileLegality, retired: 1}
    - {fault: TileLegality, retired: 2}
