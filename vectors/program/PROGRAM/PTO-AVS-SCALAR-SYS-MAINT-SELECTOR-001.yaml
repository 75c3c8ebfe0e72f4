id: PTO-AVS-SCALAR-SYS-MAINT-SELECTOR-001
summary: "PROGRAM: TLB.IV t sources, DC.CVA u sources"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {tpc: 0xfc}
cases:
- rule: The entry of T that it names is read and stays, and must be available
  cases:
  - name: TLB.IV, t#1
    given: {x3: 0x69b084ba6b86}
    run: BSTART.SYS FALL; addi x3, 1, ->t; tlb.iv t#1
    expect: {t: [0x69b084ba6b87]}
  - name: TLB.IV, t#3
    given: {tpc: 0xf4, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x66f82781d92e}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; tlb.iv t#3
    expect: {t: [0x800000000000, 0x800000000000, 0x66f82781d92f]}
- rule: The entry of U that it names is read and stays, and must be available
  cases:
  - name: DC.CVA, u#1
    run: BSTART.SYS FALL; addi zero, 0xb80, ->u; dc.cva u#1
    expect: {u: [0xb80]}
  - name: DC.CVA, u#3
    given: {tpc: 0xf4}
    run: BSTART.SYS FALL; addi zero, 0xb6e, ->u; (addi zero, 2, ->u)*2; dc.cva u#3
    expect: {u: [2, 2, 0xb6e]}
