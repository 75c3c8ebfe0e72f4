id: PTO-AVS-SYS-TLB-IA-USRC-001
summary: TLB.IA reads its source from the U queue
instruction: TLB.IA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.ia u#1
cases:
- rule: An available U entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, u: []}
  cases:
  - name: u#1
    given: {u: [0xf7f5]}
  - name: u#2
    given: {u: [0x10000, 0x6e11]}
    run: BSTART.SYS FALL; tlb.ia u#2
  - name: u#3
    given: {u: [0x10000, 0x10000, 0x4b6b]}
    run: BSTART.SYS FALL; tlb.ia u#3
  - name: u#4
    given: {u: [0x10000, 0x10000, 0x10000, 0x10d6]}
    run: BSTART.SYS FALL; tlb.ia u#4
- rule: It is the value of that entry that counts
  breaks: asid-fits
  expect:
  - {fault: IllegalInstruction}
  - {u: [0, 0, 0, 0]}
  cases:
  - name: only u#1 is refused
    given: {u: [0x10000, 0xdb69, 0xcd2c, 0xe96b]}
  - name: only u#2 is refused
    given: {u: [0xf6c2, 0x10000, 0x3d04, 0x9ee8]}
    run: BSTART.SYS FALL; tlb.ia u#2
  - name: only u#3 is refused
    given: {u: [0x9d6b, 0xc3ac, 0x10000, 0x7e74]}
    run: BSTART.SYS FALL; tlb.ia u#3
  - name: only u#4 is refused
    given: {u: [0x4e8a, 0xdc4b, 0xaa68, 0x10000]}
    run: BSTART.SYS FALL; tlb.ia u#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no u#1
    given: {t: [2]}
  - name: no u#2
    given: {t: [2, 2], u: [0x5937]}
    run: BSTART.SYS FALL; tlb.ia u#2
  - name: no u#3
    given: {t: [2, 2, 2], u: [0xdb66, 0x8d2]}
    run: BSTART.SYS FALL; tlb.ia u#3
  - name: no u#4
    given: {t: [2, 2, 2, 2], u: [0xbc1a, 0x10b, 0xc78a]}
    run: BSTART.SYS FALL; tlb.ia u#4
