id: PTO-AVS-SYS-ASSERT-TSRC-001
summary: ASSERT reads its source from the T queue
instruction: ASSERT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; assert t#1
cases:
- rule: An available T entry is read, and stays in its queue
  cases:
  - name: t#1
    given: {t: [0x4abf72853c645700]}
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
    - {fault: Assert, t: [0]}
  - name: t#2
    given: {t: [0, 0x4164f540a686c3b2]}
    run: BSTART.SYS FALL; assert t#2
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
    - {fault: Assert, t: [0, 0]}
  - name: t#3
    given: {t: [0, 0, 0x57a0ae73dbb9283c]}
    run: BSTART.SYS FALL; assert t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
    - {fault: Assert, t: [0, 0, 0]}
  - name: t#4
    given: {t: [0, 0, 0, 0x5eaefa8f69802c47]}
    run: BSTART.SYS FALL; assert t#4
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
    - {fault: Assert, t: [0, 0, 0, 0]}
- rule: It is the value of that entry that counts
  breaks: assertion-holds
  expect:
  - {fault: Assert}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: only t#1 is refused
    given: {t: [0, 0x5b3c2d91af11109c, 0x4b5a4a5c7d7cb9ec, 0x4016b3b0017b00fe]}
  - name: only t#2 is refused
    given: {t: [0x4893f6be007a7f57, 0, 0x4066a54673fffa91, 0x51010a6294655494]}
    run: BSTART.SYS FALL; assert t#2
  - name: only t#3 is refused
    given: {t: [0x4943380d63e5affa, 0x574720e8d9809dd7, 0, 0x4531cca865efe57d]}
    run: BSTART.SYS FALL; assert t#3
  - name: only t#4 is refused
    given: {t: [0x469733f649556d6f, 0x427eb2d7757a054f, 0x468ba6c843241871, 0]}
    run: BSTART.SYS FALL; assert t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0x4c891224aa4ec328], u: [2, 2]}
    run: BSTART.SYS FALL; assert t#2
  - name: no t#3
    given: {t: [0x56cfd9e576941691, 0x4673389ab883c215], u: [2, 2, 2]}
    run: BSTART.SYS FALL; assert t#3
  - name: no t#4
    given: {t: [0x5ad996590c7fc9bf, 0x5f018c01c9ad090d, 0x5c11a0e6c995262c], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; assert t#4
