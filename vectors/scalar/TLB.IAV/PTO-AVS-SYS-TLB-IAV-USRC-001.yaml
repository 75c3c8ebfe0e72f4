id: PTO-AVS-SYS-TLB-IAV-USRC-001
summary: TLB.IAV reads its source from the U queue
instruction: TLB.IAV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iav u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0x5215431f5b07]}
  - name: u#2
    given: {u: [0x800000000000, 0x116fe79843da]}
    run: BSTART.SYS FALL; tlb.iav u#2
  - name: u#3
    given: {u: [0x800000000000, 0x800000000000, 0x2bb81a6547ca]}
    run: BSTART.SYS FALL; tlb.iav u#3
  - name: u#4
    given: {u: [0x800000000000, 0x800000000000, 0x800000000000, 0x7c47987e1778]}
    run: BSTART.SYS FALL; tlb.iav u#4
- rule: It is the value of that entry that counts
  tags: [memory-bound]
  breaks: address-canonical
  expect:
  - {fault: DataPage, address: 0x800000000000}
  - {fault: IllegalInstruction, u: []}
  - {u: [0, 0, 0, 0]}
  cases:
  - name: only u#1 is refused
    given: {u: [0x800000000000, 0x41fbbf8817f4, 0x3c2526fcfebc, 0x14a2eb5aedf3]}
  - name: only u#2 is refused
    given: {u: [0x533c5b3cacb7, 0x800000000000, 0x15227d0e37a9, 0x19501e5136b2]}
    run: BSTART.SYS FALL; tlb.iav u#2
  - name: only u#3 is refused
    given: {u: [0x306b26ff1976, 0x310e4eaa843, 0x800000000000, 0x6dc7aa67cc2f]}
    run: BSTART.SYS FALL; tlb.iav u#3
  - name: only u#4 is refused
    given: {u: [0x154915154a66, 0x26f71d1b4c0c, 0x52713f607668, 0x800000000000]}
    run: BSTART.SYS FALL; tlb.iav u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0x59ea215a53c5]}
    run: BSTART.SYS FALL; tlb.iav u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0x599bdd637399, 0x5eb9f4799269]}
    run: BSTART.SYS FALL; tlb.iav u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0x20e3f44b7553, 0x5a43668b2745, 0x6d8f71053861]}
    run: BSTART.SYS FALL; tlb.iav u#4
