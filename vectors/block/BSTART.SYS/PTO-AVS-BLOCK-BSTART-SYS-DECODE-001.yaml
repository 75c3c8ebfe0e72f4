id: PTO-AVS-BLOCK-BSTART-SYS-DECODE-001
summary: "BSTART.SYS: encoding"
instruction: BSTART.SYS
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of BSTART.SYS FALL
    run: BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
    expect: {s0: 0x100, s2: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 1 inverted
    run: 0x00001083
  - name: bit 8 inverted
    run: 0x00001181
  - name: bit 9 inverted
    run: 0x00001281
  - name: bit 10 inverted
    run: 0x00001481
  - name: bit 11 inverted
    run: 0x00001881
  - name: bit 12 inverted
    run: 0x00000081
  - name: bit 13 inverted
    run: 0x00003081
  - name: bit 14 inverted
    run: 0x00005081
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: simm17 of 1
    run: 0x00009081
  - name: simm17 of 2
    run: 0x00011081
  - name: simm17 of 4
    run: 0x00021081
  - name: simm17 of 8
    run: 0x00041081
  - name: simm17 of 16
    run: 0x00081081
  - name: simm17 of 32
    run: 0x00101081
  - name: simm17 of 64
    run: 0x00201081
  - name: simm17 of 128
    run: 0x00401081
  - name: simm17 of 256
    run: 0x00801081
  - name: simm17 of 512
    run: 0x01001081
  - name: simm17 of 1024
    run: 0x02001081
  - name: simm17 of 2048
    run: 0x04001081
  - name: simm17 of 4096
    run: 0x08001081
  - name: simm17 of 8192
    run: 0x10001081
  - name: simm17 of 16384
    run: 0x20001081
  - name: simm17 of 32768
    run: 0x40001081
  - name: simm17 of 65536
    run: 0x80001081
  - name: simm17 of 131071
    run: 0xffff9081
