id: PTO-AVS-BLOCK-BSTART-FP-DECODE-001
summary: "BSTART.FP: encoding"
instruction: BSTART.FP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, the fields of BSTART.FP FALL
    run: BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x100, s1: 0x104, s2: 0x81}
    - {s0: 0x100, s1: 0x104, s2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 1, bit 1 inverted
    run: 0x00001103
  - name: form 1, bit 7 inverted
    run: 0x00001181
  - name: form 1, bit 9 inverted
    run: 0x00001301
  - name: form 1, bit 10 inverted
    run: 0x00001501
  - name: form 1, bit 11 inverted
    run: 0x00001901
  - name: form 1, bit 12 inverted
    run: 0x00000101
- rule: A reserved code is illegal
  breaks: field-not-reserved
  cases:
  - name: form 1, simm17 of 1
    run: 0x00009101
  - name: form 1, simm17 of 2
    run: 0x00011101
  - name: form 1, simm17 of 4
    run: 0x00021101
  - name: form 1, simm17 of 8
    run: 0x00041101
  - name: form 1, simm17 of 16
    run: 0x00081101
  - name: form 1, simm17 of 32
    run: 0x00101101
  - name: form 1, simm17 of 64
    run: 0x00201101
  - name: form 1, simm17 of 128
    run: 0x00401101
  - name: form 1, simm17 of 256
    run: 0x00801101
  - name: form 1, simm17 of 512
    run: 0x01001101
  - name: form 1, simm17 of 1024
    run: 0x02001101
  - name: form 1, simm17 of 2048
    run: 0x04001101
  - name: form 1, simm17 of 4096
    run: 0x08001101
  - name: form 1, simm17 of 8192
    run: 0x10001101
  - name: form 1, simm17 of 16384
    run: 0x20001101
  - name: form 1, simm17 of 32768
    run: 0x40001101
  - name: form 1, simm17 of 65536
    run: 0x80001101
  - name: form 1, simm17 of 131071
    run: 0xffff9101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, the fields of BSTART.FP DIRECT, -0xb24f
    run: BSTART.FP DIRECT, -0xb24f; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe9c62, s0: 0x100, s1: 0xfffffffffffe9c62, s2: 0x91}
  - name: form 2, the fields of BSTART.FP DIRECT, -0xcf89
    run: BSTART.FP DIRECT, -0xcf89; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe61ee, s0: 0x100, s1: 0xfffffffffffe61ee, s2: 0x91}
  - name: form 2, the fields of BSTART.FP DIRECT, 0xdc5a
    run: BSTART.FP DIRECT, 0xdc5a; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1b9b4, s0: 0x100, s1: 0x1b9b4, s2: 0x91}
  - name: form 2, the fields of BSTART.FP DIRECT, -0x1c38
    run: BSTART.FP DIRECT, -0x1c38; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffffffc890, s0: 0x100, s1: 0xffffffffffffc890, s2: 0x91}
  - name: form 2, the fields of BSTART.FP DIRECT, 0xa707
    run: BSTART.FP DIRECT, 0xa707; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x14f0e, s0: 0x100, s1: 0x14f0e, s2: 0x91}
  - name: form 2, the fields of BSTART.FP DIRECT, 0x1aac
    run: BSTART.FP DIRECT, 0x1aac; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x3658, s0: 0x100, s1: 0x3658, s2: 0x91}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 2, bit 1 inverted
    run: 0xdb0da103
  - name: form 2, bit 7 inverted
    run: 0xdb0da181
  - name: form 2, bit 9 inverted
    run: 0xdb0da301
  - name: form 2, bit 10 inverted
    run: 0xdb0da501
  - name: form 2, bit 11 inverted
    run: 0xdb0da901
  - name: form 2, bit 13 inverted
    run: 0xdb0d8101
  - name: form 2, bit 14 inverted
    run: 0xdb0de101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, the fields of BSTART.FP COND, -0x9a3c
    run: BSTART.FP COND, -0x9a3c; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffecc88, s0: 0x100, s1: 0xfffffffffffecc88, s2: 0xa1}
  - name: form 3, the fields of BSTART.FP COND, 0x8d69
    run: BSTART.FP COND, 0x8d69; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x11bd2, s0: 0x100, s1: 0x11bd2, s2: 0xa1}
  - name: form 3, the fields of BSTART.FP COND, 0x2a93
    run: BSTART.FP COND, 0x2a93; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x5626, s0: 0x100, s1: 0x5626, s2: 0xa1}
  - name: form 3, the fields of BSTART.FP COND, -0x6f0a
    run: BSTART.FP COND, -0x6f0a; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xffffffffffff22ec, s0: 0x100, s1: 0xffffffffffff22ec, s2: 0xa1}
  - name: form 3, the fields of BSTART.FP COND, 0xf30f
    run: BSTART.FP COND, 0xf30f; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1e71e, s0: 0x100, s1: 0x1e71e, s2: 0xa1}
  - name: form 3, the fields of BSTART.FP COND, -0xa1c8
    run: BSTART.FP COND, -0xa1c8; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffebd70, s0: 0x100, s1: 0xfffffffffffebd70, s2: 0xa1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: form 3, bit 1 inverted
    run: 0xd16b3103
  - name: form 3, bit 7 inverted
    run: 0xd16b3181
  - name: form 3, bit 9 inverted
    run: 0xd16b3301
  - name: form 3, bit 10 inverted
    run: 0xd16b3501
  - name: form 3, bit 11 inverted
    run: 0xd16b3901
  - name: form 3, bit 14 inverted
    run: 0xd16b7101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 4, the fields of BSTART.FP IND
    given: {a7: 0xaba}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xaba, s0: 0x108, s1: 0xaba, s2: 0xd1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0xa44}
  cases:
  - name: form 4, bit 1 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005103
  - name: form 4, bit 6 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005141
  - name: form 4, bit 7 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005181
  - name: form 4, bit 9 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005301
  - name: form 4, bit 10 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005501
  - name: form 4, bit 11 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00005901
  - name: form 4, bit 12 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00004101
  - name: form 4, bit 15 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x0000d101
  - name: form 4, bit 16 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00015101
  - name: form 4, bit 17 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00025101
  - name: form 4, bit 18 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00045101
  - name: form 4, bit 19 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00085101
  - name: form 4, bit 20 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00105101
  - name: form 4, bit 21 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00205101
  - name: form 4, bit 22 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00405101
  - name: form 4, bit 23 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x00805101
  - name: form 4, bit 24 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x01005101
  - name: form 4, bit 25 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x02005101
  - name: form 4, bit 26 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x04005101
  - name: form 4, bit 27 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x08005101
  - name: form 4, bit 28 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x10005101
  - name: form 4, bit 29 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x20005101
  - name: form 4, bit 30 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x40005101
  - name: form 4, bit 31 inverted
    run: BSTART.STD FALL; setc.tgt a7; 0x80005101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 5, the fields of BSTART.FP RET
    run: setret 0x4f7, ->ra; BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xaee, ra: 0xaee, s0: 0x104, s1: 0xaee, s2: 0xc1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction, ra: 0xa1a}
  cases:
  - name: form 5, bit 1 inverted
    run: setret 0x48d, ->ra; 0x00007103
  - name: form 5, bit 6 inverted
    run: setret 0x48d, ->ra; 0x00007141
  - name: form 5, bit 7 inverted
    run: setret 0x48d, ->ra; 0x00007181
  - name: form 5, bit 9 inverted
    run: setret 0x48d, ->ra; 0x00007301
  - name: form 5, bit 10 inverted
    run: setret 0x48d, ->ra; 0x00007501
  - name: form 5, bit 11 inverted
    run: setret 0x48d, ->ra; 0x00007901
  - name: form 5, bit 12 inverted
    run: setret 0x48d, ->ra; 0x00006101
  - name: form 5, bit 15 inverted
    run: setret 0x48d, ->ra; 0x0000f101
  - name: form 5, bit 16 inverted
    run: setret 0x48d, ->ra; 0x00017101
  - name: form 5, bit 17 inverted
    run: setret 0x48d, ->ra; 0x00027101
  - name: form 5, bit 18 inverted
    run: setret 0x48d, ->ra; 0x00047101
  - name: form 5, bit 19 inverted
    run: setret 0x48d, ->ra; 0x00087101
  - name: form 5, bit 20 inverted
    run: setret 0x48d, ->ra; 0x00107101
  - name: form 5, bit 21 inverted
    run: setret 0x48d, ->ra; 0x00207101
  - name: form 5, bit 22 inverted
    run: setret 0x48d, ->ra; 0x00407101
  - name: form 5, bit 23 inverted
    run: setret 0x48d, ->ra; 0x00807101
  - name: form 5, bit 24 inverted
    run: setret 0x48d, ->ra; 0x01007101
  - name: form 5, bit 25 inverted
    run: setret 0x48d, ->ra; 0x02007101
  - name: form 5, bit 26 inverted
    run: setret 0x48d, ->ra; 0x04007101
  - name: form 5, bit 27 inverted
    run: setret 0x48d, ->ra; 0x08007101
  - name: form 5, bit 28 inverted
    run: setret 0x48d, ->ra; 0x10007101
  - name: form 5, bit 29 inverted
    run: setret 0x48d, ->ra; 0x20007101
  - name: form 5, bit 30 inverted
    run: setret 0x48d, ->ra; 0x40007101
  - name: form 5, bit 31 inverted
    run: setret 0x48d, ->ra; 0x80007101
