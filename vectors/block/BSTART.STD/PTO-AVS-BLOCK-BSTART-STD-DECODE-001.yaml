id: PTO-AVS-BLOCK-BSTART-STD-DECODE-001
summary: "BSTART.STD: encoding"
instruction: BSTART.STD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, the fields of BSTART.STD FALL
    run: BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x100, s1: 0x104, s2: 0x80}
    - {s0: 0x100, s1: 0x104}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 1, bit 1 inverted
    run: 0x00001003
  - name: form 1, bit 9 inverted
    run: 0x00001201
  - name: form 1, bit 10 inverted
    run: 0x00001401
  - name: form 1, bit 11 inverted
    run: 0x00001801
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: form 1, simm17 of 1
    run: 0x00009001
  - name: form 1, simm17 of 2
    run: 0x00011001
  - name: form 1, simm17 of 4
    run: 0x00021001
  - name: form 1, simm17 of 8
    run: 0x00041001
  - name: form 1, simm17 of 16
    run: 0x00081001
  - name: form 1, simm17 of 32
    run: 0x00101001
  - name: form 1, simm17 of 64
    run: 0x00201001
  - name: form 1, simm17 of 128
    run: 0x00401001
  - name: form 1, simm17 of 256
    run: 0x00801001
  - name: form 1, simm17 of 512
    run: 0x01001001
  - name: form 1, simm17 of 1024
    run: 0x02001001
  - name: form 1, simm17 of 2048
    run: 0x04001001
  - name: form 1, simm17 of 4096
    run: 0x08001001
  - name: form 1, simm17 of 8192
    run: 0x10001001
  - name: form 1, simm17 of 16384
    run: 0x20001001
  - name: form 1, simm17 of 32768
    run: 0x40001001
  - name: form 1, simm17 of 65536
    run: 0x80001001
  - name: form 1, simm17 of 131071
    run: 0xffff9001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of BSTART.STD DIRECT, -0x2ac8
    run: BSTART.STD DIRECT, -0x2ac8; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffffffab70, s0: 0x100, s1: 0xffffffffffffab70, s2: 0x90}
  - name: form 2, the fields of BSTART.STD DIRECT, -0x9d2b
    run: BSTART.STD DIRECT, -0x9d2b; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffec6aa, s0: 0x100, s1: 0xfffffffffffec6aa, s2: 0x90}
  - name: form 2, the fields of BSTART.STD DIRECT, 0x4c6f
    run: BSTART.STD DIRECT, 0x4c6f; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x99de, s0: 0x100, s1: 0x99de, s2: 0x90}
  - name: form 2, the fields of BSTART.STD DIRECT, -0xc620
    run: BSTART.STD DIRECT, -0xc620; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe74c0, s0: 0x100, s1: 0xfffffffffffe74c0, s2: 0x90}
  - name: form 2, the fields of BSTART.STD DIRECT, 0xa30b
    run: BSTART.STD DIRECT, 0xa30b; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x14716, s0: 0x100, s1: 0x14716, s2: 0x90}
  - name: form 2, the fields of BSTART.STD DIRECT, 0x9e96
    run: BSTART.STD DIRECT, 0x9e96; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x13e2c, s0: 0x100, s1: 0x13e2c, s2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 2, bit 1 inverted
    run: 0xb275a003
  - name: form 2, bit 7 inverted
    run: 0xb275a081
  - name: form 2, bit 9 inverted
    run: 0xb275a201
  - name: form 2, bit 10 inverted
    run: 0xb275a401
  - name: form 2, bit 11 inverted
    run: 0xb275a801
  - name: form 2, bit 13 inverted
    run: 0xb2758001
  - name: form 2, bit 14 inverted
    run: 0xb275e001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, the fields of BSTART.STD COND, 0x924f
    run: BSTART.STD COND, 0x924f; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1259e, s0: 0x100, s1: 0x1259e, s2: 0xa0}
  - name: form 3, the fields of BSTART.STD COND, -0x947c
    run: BSTART.STD COND, -0x947c; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffed808, s0: 0x100, s1: 0xfffffffffffed808, s2: 0xa0}
  - name: form 3, the fields of BSTART.STD COND, -0x21b0
    run: BSTART.STD COND, -0x21b0; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffffffbda0, s0: 0x100, s1: 0xffffffffffffbda0, s2: 0xa0}
  - name: form 3, the fields of BSTART.STD COND, 0x7539
    run: BSTART.STD COND, 0x7539; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xeb72, s0: 0x100, s1: 0xeb72, s2: 0xa0}
  - name: form 3, the fields of BSTART.STD COND, 0x28fa
    run: BSTART.STD COND, 0x28fa; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x52f4, s0: 0x100, s1: 0x52f4, s2: 0xa0}
  - name: form 3, the fields of BSTART.STD COND, -0x7a59
    run: BSTART.STD COND, -0x7a59; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffffff0c4e, s0: 0x100, s1: 0xffffffffffff0c4e, s2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 3, bit 1 inverted
    run: 0xef2db003
  - name: form 3, bit 7 inverted
    run: 0xef2db081
  - name: form 3, bit 9 inverted
    run: 0xef2db201
  - name: form 3, bit 10 inverted
    run: 0xef2db401
  - name: form 3, bit 11 inverted
    run: 0xef2db801
  - name: form 3, bit 14 inverted
    run: 0xef2df001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 4, the fields of BSTART.STD IND
    given: {a7: 0xa0e}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa0e, s0: 0x108, s1: 0xa0e, s2: 0xd0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0xb6a}
  cases:
  - name: form 4, bit 1 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005003
  - name: form 4, bit 6 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005041
  - name: form 4, bit 7 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005081
  - name: form 4, bit 9 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005201
  - name: form 4, bit 10 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005401
  - name: form 4, bit 11 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005801
  - name: form 4, bit 12 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00004001
  - name: form 4, bit 15 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x0000d001
  - name: form 4, bit 16 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00015001
  - name: form 4, bit 17 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00025001
  - name: form 4, bit 18 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00045001
  - name: form 4, bit 19 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00085001
  - name: form 4, bit 20 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00105001
  - name: form 4, bit 21 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00205001
  - name: form 4, bit 22 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00405001
  - name: form 4, bit 23 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00805001
  - name: form 4, bit 24 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x01005001
  - name: form 4, bit 25 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x02005001
  - name: form 4, bit 26 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x04005001
  - name: form 4, bit 27 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x08005001
  - name: form 4, bit 28 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x10005001
  - name: form 4, bit 29 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x20005001
  - name: form 4, bit 30 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x40005001
  - name: form 4, bit 31 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x80005001
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 5, the fields of BSTART.STD RET
    run: setret 0x4b6, ->ra; BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa6c, ra: 0xa6c, s0: 0x104, s1: 0xa6c, s2: 0xc0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction, ra: 0xac2}
  cases:
  - name: form 5, bit 1 inverted
    run: setret 0x4e1, ->ra; 0x00007003
  - name: form 5, bit 6 inverted
    run: setret 0x4e1, ->ra; 0x00007041
  - name: form 5, bit 7 inverted
    run: setret 0x4e1, ->ra; 0x00007081
  - name: form 5, bit 9 inverted
    run: setret 0x4e1, ->ra; 0x00007201
  - name: form 5, bit 10 inverted
    run: setret 0x4e1, ->ra; 0x00007401
  - name: form 5, bit 11 inverted
    run: setret 0x4e1, ->ra; 0x00007801
  - name: form 5, bit 12 inverted
    run: setret 0x4e1, ->ra; 0x00006001
  - name: form 5, bit 15 inverted
    run: setret 0x4e1, ->ra; 0x0000f001
  - name: form 5, bit 16 inverted
    run: setret 0x4e1, ->ra; 0x00017001
  - name: form 5, bit 17 inverted
    run: setret 0x4e1, ->ra; 0x00027001
  - name: form 5, bit 18 inverted
    run: setret 0x4e1, ->ra; 0x00047001
  - name: form 5, bit 19 inverted
    run: setret 0x4e1, ->ra; 0x00087001
  - name: form 5, bit 20 inverted
    run: setret 0x4e1, ->ra; 0x00107001
  - name: form 5, bit 21 inverted
    run: setret 0x4e1, ->ra; 0x00207001
  - name: form 5, bit 22 inverted
    run: setret 0x4e1, ->ra; 0x00407001
  - name: form 5, bit 23 inverted
    run: setret 0x4e1, ->ra; 0x00807001
  - name: form 5, bit 24 inverted
    run: setret 0x4e1, ->ra; 0x01007001
  - name: form 5, bit 25 inverted
    run: setret 0x4e1, ->ra; 0x02007001
  - name: form 5, bit 26 inverted
    run: setret 0x4e1, ->ra; 0x04007001
  - name: form 5, bit 27 inverted
    run: setret 0x4e1, ->ra; 0x08007001
  - name: form 5, bit 28 inverted
    run: setret 0x4e1, ->ra; 0x10007001
  - name: form 5, bit 29 inverted
    run: setret 0x4e1, ->ra; 0x20007001
  - name: form 5, bit 30 inverted
    run: setret 0x4e1, ->ra; 0x40007001
  - name: form 5, bit 31 inverted
    run: setret 0x4e1, ->ra; 0x80007001
