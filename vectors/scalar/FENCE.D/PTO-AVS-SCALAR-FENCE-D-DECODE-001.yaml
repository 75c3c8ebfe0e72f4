id: PTO-AVS-SCALAR-FENCE-D-DECODE-001
summary: "FENCE.D: encoding"
instruction: FENCE.D
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {a0: 1}
  cases:
  - name: the fields of fence.d 2, 2
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 2, 2; sc.d zero, [zero], ->a0
  - name: the fields of fence.d 4, 5
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 4, 5; sc.d zero, [zero], ->a0
  - name: the fields of fence.d 1, 12
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 1, 12; sc.d zero, [zero], ->a0
  - name: the fields of fence.d 14, 8
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 14, 8; sc.d zero, [zero], ->a0
  - name: the fields of fence.d 9, 3
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.d 9, 3; sc.d zero, [zero], ->a0
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 6 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0206b
  - name: bit 7 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f020ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0212b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0222b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0242b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0282b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0302b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0002b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0602b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f0a02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f1202b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f2202b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f4202b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x08f8202b
  - name: bit 28 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x18f0202b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x28f0202b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x48f0202b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x88f0202b
