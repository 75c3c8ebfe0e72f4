id: PTO-AVS-SYS-TLB-IAV-TSRC-001
summary: TLB.IAV reads its source from the T queue
instruction: TLB.IAV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iav t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0x251ade0f33df]}
  - name: t#2
    given: {t: [0x800000000000, 0x355100bce5ce]}
    run: BSTART.SYS FALL; tlb.iav t#2
  - name: t#3
    given: {t: [0x800000000000, 0x800000000000, 0xed459662026]}
    run: BSTART.SYS FALL; tlb.iav t#3
  - name: t#4
    given: {t: [0x800000000000, 0x800000000000, 0x800000000000, 0x7700ced9a45d]}
    run: BSTART.SYS FALL; tlb.iav t#4
- rule: It is the value of that entry that counts
  tags: [memory-bound]
  breaks: address-canonical
  expect:
  - {fault: DataPage, address: 0x800000000000}
  - {fault: IllegalInstruction, t: []}
  - {t: [0, 0, 0, 0]}
  cases:
  - name: only t#1 is refused
    given: {t: [0x800000000000, 0x3076f75a1820, 0x23e83bd77935, 0x30f65d549de]}
  - name: only t#2 is refused
    given: {t: [0x1ed9dc0322ad, 0x800000000000, 0x3bcfdf766ff4, 0x4f4dc4f9dbf]}
    run: BSTART.SYS FALL; tlb.iav t#2
  - name: only t#3 is refused
    given: {t: [0xa096220732c, 0x62e714976b45, 0x800000000000, 0x1964bdc587b5]}
    run: BSTART.SYS FALL; tlb.iav t#3
  - name: only t#4 is refused
    given: {t: [0x4ffac6a1d2c3, 0x697824bdf2f6, 0x6e3113eaa6be, 0x800000000000]}
    run: BSTART.SYS FALL; tlb.iav t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0x25c368589492], u: [2, 2]}
    run: BSTART.SYS FALL; tlb.iav t#2
  - name: no t#3
    given: {t: [0x25381fcb008a, 0xd882ded95c5], u: [2, 2, 2]}
    run: BSTART.SYS FALL; tlb.iav t#3
  - name: no t#4
    given: {t: [0x1108444a7920, 0x5a23750cf46e, 0x4df36a13792d], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; tlb.iav t#4
