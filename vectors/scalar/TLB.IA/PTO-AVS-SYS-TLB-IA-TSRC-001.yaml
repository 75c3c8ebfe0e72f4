id: PTO-AVS-SYS-TLB-IA-TSRC-001
summary: TLB.IA reads its source from the T queue
instruction: TLB.IA
origin: avs fill, with the model's results
run: BSTART.SYS FALL; tlb.ia t#1
cases:
- rule: An available T entry is read, and stays in its queue
  expect:
  - {}
  - {fault: IllegalInstruction, t: []}
  cases:
  - name: t#1
    given: {t: [0xbcdc]}
  - name: t#2
    given: {t: [0x10000, 0x844f]}
    run: BSTART.SYS FALL; tlb.ia t#2
  - name: t#3
    given: {t: [0x10000, 0x10000, 0x5b71]}
    run: BSTART.SYS FALL; tlb.ia t#3
  - name: t#4
    given: {t: [0x10000, 0x10000, 0x10000, 0x4425]}
    run: BSTART.SYS FALL; tlb.ia t#4
- rule: It is the value of that entry that counts
  breaks: asid-fits
  expect:
  - {fault: IllegalInstruction}
  - {t: [0, 0, 0, 0]}
  cases:
  - name: only t#1 is refused
    given: {t: [0x10000, 0x2077, 0x4b7a, 0xc97]}
  - name: only t#2 is refused
    given: {t: [0xf621, 0x10000, 0x120, 0x9fd6]}
    run: BSTART.SYS FALL; tlb.ia t#2
  - name: only t#3 is refused
    given: {t: [0xbf9a, 0x8204, 0x10000, 0xcc80]}
    run: BSTART.SYS FALL; tlb.ia t#3
  - name: only t#4 is refused
    given: {t: [0x5c6f, 0x2ce6, 0xccd8, 0x10000]}
    run: BSTART.SYS FALL; tlb.ia t#4
- rule: An entry that is not available is illegal, whatever the other queue holds
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: no t#1
    given: {u: [2]}
  - name: no t#2
    given: {t: [0x1cc5], u: [2, 2]}
    run: BSTART.SYS FALL; tlb.ia t#2
  - name: no t#3
    given: {t: [0x323e, 0x46c7], u: [2, 2, 2]}
    run: BSTART.SYS FALL; tlb.ia t#3
  - name: no t#4
    given: {t: [0xd6a0, 0xaee5, 0xdfef], u: [2, 2, 2, 2]}
    run: BSTART.SYS FALL; tlb.ia t#4
