id: PTO-AVS-SCALAR-FENCE-I-DECODE-001
summary: "FENCE.I: encoding"
instruction: FENCE.I
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of fence.i
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.i; sc.d zero, [zero], ->a0
    expect: {a0: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x100020ab
  - name: bit 8 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000212b
  - name: bit 9 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000222b
  - name: bit 10 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000242b
  - name: bit 11 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000282b
  - name: bit 12 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000302b
  - name: bit 13 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000002b
  - name: bit 14 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000602b
  - name: bit 15 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1000a02b
  - name: bit 16 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1001202b
  - name: bit 17 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1002202b
  - name: bit 18 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1004202b
  - name: bit 19 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1008202b
  - name: bit 20 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1010202b
  - name: bit 21 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1020202b
  - name: bit 22 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1040202b
  - name: bit 23 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1080202b
  - name: bit 24 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1100202b
  - name: bit 25 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1200202b
  - name: bit 26 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1400202b
  - name: bit 27 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x1800202b
  - name: bit 29 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x3000202b
  - name: bit 30 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x5000202b
  - name: bit 31 inverted
    run: BSTART.SYS FALL; lr.d [zero], ->zero; 0x9000202b
