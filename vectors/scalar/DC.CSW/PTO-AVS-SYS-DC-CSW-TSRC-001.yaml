id: PTO-AVS-SYS-DC-CSW-TSRC-001
summary: DC.CSW reads its source from the T queue
instruction: DC.CSW
origin: avs fill, with the model's results
run: BSTART.SYS FALL; dc.csw t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xaee]}
  - name: t#2
    given: {t: [0xade, 0xb8a]}
    run: BSTART.SYS FALL; dc.csw t#2
  - name: t#3
    given: {t: [0xad6, 0xb68, 0xa52]}
    run: BSTART.SYS FALL; dc.csw t#3
  - name: t#4
    given: {t: [0xbba, 0xa88, 0xbee, 0xbba]}
    run: BSTART.SYS FALL; dc.csw t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0xb18], u: [2, 2]}
    run: BSTART.SYS FALL; dc.csw t#2
  - name: no t#3
    given: {t: [0xb72, 0xb16], u: [2, 2, 2]}
    run: BSTART.SYS FALL; dc.csw t#3
  - name: no t#4
    given: {t: [0xaca, 0xa78, 0xace], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; dc.csw t#4
