id: PTO-AVS-SCALAR-TLB-IA-DECODE-001
summary: "TLB.IA: encoding"
instruction: TLB.IA
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of tlb.ia a4
    given: {a4: 0x4107}
    run: BSTART.SYS FALL; tlb.ia a4
  - name: the fields of tlb.ia t#3
    given: {tpc: 0xf4, x3: 0x7296}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; tlb.ia t#3
    expect: {t: [24, 25, 0x7297]}
  - name: the fields of tlb.ia x1
    given: {x1: 0x6622}
    run: BSTART.SYS FALL; tlb.ia x1
  - name: the fields of tlb.ia a7
    given: {a7: 0x7382}
    run: BSTART.SYS FALL; tlb.ia a7
  - name: the fields of tlb.ia u#2
    given: {tpc: 0xf8, x3: 0x419f}
    run: BSTART.SYS FALL; addi x3, 1, ->u; addi zero, 28, ->u; tlb.ia u#2
    expect: {u: [28, 0x41a0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6c20}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00017023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0001703b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x000170ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0001712b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0001722b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0001742b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0001782b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0001302b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0041702b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0081702b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0101702b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0201702b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0401702b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0801702b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1001702b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2001702b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4001702b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8001702b
