id: PTO-AVS-SCALAR-TLB-IV-DECODE-001
summary: "TLB.IV: encoding"
instruction: TLB.IV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of tlb.iv u#1
    given: {tpc: 0xfc, x3: 0x490cbb57d845}
    run: BSTART.SYS FALL; addi x3, 1, ->u; tlb.iv u#1
    expect: {u: [0x490cbb57d846]}
  - name: the fields of tlb.iv a3
    given: {a3: 0x72f1a46a38d4}
    run: BSTART.SYS FALL; tlb.iv a3
  - name: the fields of tlb.iv ra
    given: {ra: 0x6cea93969e97}
    run: BSTART.SYS FALL; tlb.iv ra
  - name: the fields of tlb.iv s8
    given: {s8: 0x58b8873fd30a}
    run: BSTART.SYS FALL; tlb.iv s8
  - name: the fields of tlb.iv t#3
    given: {tpc: 0xf4, x3: 0x464771666730}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; tlb.iv t#3
    expect: {t: [24, 25, 0x464771666731]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x713d85ee17c4}
  cases:
  - name: bit 3 inverted
    run: BSTART.SYS FALL; 0x00117023
  - name: bit 4 inverted
    run: BSTART.SYS FALL; 0x0011703b
  - name: bit 6 inverted
    run: BSTART.SYS FALL; 0x0011706b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; 0x001170ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; 0x0011712b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; 0x0011722b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; 0x0011742b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; 0x0011782b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; 0x0011502b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; 0x0011302b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; 0x0051702b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; 0x0091702b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; 0x0111702b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; 0x0211702b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; 0x0411702b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; 0x0811702b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; 0x1011702b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; 0x2011702b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; 0x4011702b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; 0x8011702b
