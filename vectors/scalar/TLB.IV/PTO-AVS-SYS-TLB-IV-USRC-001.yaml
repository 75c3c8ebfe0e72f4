id: PTO-AVS-SYS-TLB-IV-USRC-001
summary: TLB.IV reads its source from the U queue
instruction: TLB.IV
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.iv u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0x3a08507c061f]}
  - name: u#2
    given: {u: [0x800000000000, 0x26607349aadd]}
    run: BSTART.SYS FALL; tlb.iv u#2
  - name: u#3
    given: {u: [0x800000000000, 0x800000000000, 0x36dcb39829d8]}
    run: BSTART.SYS FALL; tlb.iv u#3
  - name: u#4
    given: {u: [0x800000000000, 0x800000000000, 0x800000000000, 0x68231fae3084]}
    run: BSTART.SYS FALL; tlb.iv u#4
- rule: It is the value of that entry that counts
  tags: [memory-bound]
  breaks: address-canonical
  expect:
  - {fault: DataPage, address: 0x800000000000}
  - {fault: IllegalInstruction, u: []}
  - {u: [0, 0, 0, 0]}
  cases:
  - name: only u#1 is refused
    given: {u: [0x800000000000, 0x37cc8e2c23bd, 0x1c4a9163ca6a, 0x4408b063ca99]}
  - name: only u#2 is refused
    given: {u: [0x5de255650355, 0x800000000000, 0x5a3e24e82b73, 0x2bd4c7d2cd88]}
    run: BSTART.SYS FALL; tlb.iv u#2
  - name: only u#3 is refused
    given: {u: [0x1aa5a783abd2, 0x2603d62cddf2, 0x800000000000, 0x254b6d7c696a]}
    run: BSTART.SYS FALL; tlb.iv u#3
  - name: only u#4 is refused
    given: {u: [0x4d59972e1f31, 0x569ffb675d30, 0x3a438bfd9c39, 0x800000000000]}
    run: BSTART.SYS FALL; tlb.iv u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0x4e1dff1eb7b]}
    run: BSTART.SYS FALL; tlb.iv u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0x442e851b852d, 0x66b02fbc66ce]}
    run: BSTART.SYS FALL; tlb.iv u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0x79f9eb7833b4, 0x400a4c901dda, 0x75ddd68e5e3]}
    run: BSTART.SYS FALL; tlb.iv u#4
