id: PTO-AVS-SYS-TLB-IV-TSRC-001
summary: TLB.IV reads its source from the T queue
instruction: TLB.IV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iv t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0x235ceb5f2e1]}
  - name: t#2
    given: {t: [0x800000000000, 0x1a568739c9c4]}
    run: BSTART.SYS FALL; tlb.iv t#2
  - name: t#3
    given: {t: [0x800000000000, 0x800000000000, 0x7e32bfa1bcdc]}
    run: BSTART.SYS FALL; tlb.iv t#3
  - name: t#4
    given: {t: [0x800000000000, 0x800000000000, 0x800000000000, 0x3c21abb9ed7]}
    run: BSTART.SYS FALL; tlb.iv t#4
- rule: It is the value of that entry that counts
  tags: [memory-bound]
  breaks: address-canonical
  expect:
  - {fault: DataPage, address: 0x800000000000}
  - {fault: IllegalInstruction, t: []}
  - {t: [0, 0, 0, 0]}
  cases:
  - name: only t#1 is refused
    given: {t: [0x800000000000, 0x2c0dd5a5ac44, 0x21b425b83885, 0x52ca5bd6cc64]}
  - name: only t#2 is refused
    given: {t: [0x771b833c8dee, 0x800000000000, 0x72544cb7adda, 0x3e2aac462991]}
    run: BSTART.SYS FALL; tlb.iv t#2
  - name: only t#3 is refused
    given: {t: [0x51f73e8a193a, 0x1c19986381c7, 0x800000000000, 0xb160008db79]}
    run: BSTART.SYS FALL; tlb.iv t#3
  - name: only t#4 is refused
    given: {t: [0x1a03e8b386e9, 0x5bbdd9076ad1, 0x369bd106a473, 0x800000000000]}
    run: BSTART.SYS FALL; tlb.iv t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0x3d6dbf9065e3], u: [2, 2]}
    run: BSTART.SYS FALL; tlb.iv t#2
  - name: no t#3
    given: {t: [0x4f51a098c5d4, 0x545f0d9f5a98], u: [2, 2, 2]}
    run: BSTART.SYS FALL; tlb.iv t#3
  - name: no t#4
    given: {t: [0x256e5101a8c2, 0x4835f810656f, 0x41a7530d4ae4], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; tlb.iv t#4
