id: PTO-AVS-BLOCK-FRET-RA-DECODE-001
summary: "FRET.RA: encoding"
instruction: FRET.RA
origin: avs fill, with the model's results
given: {sp: 0xffffffffffffd228}
expect: {fault: IllegalInstruction, ra: 0xa00}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of FRET.RA [a3 ~ a6], sp!, 0x5920
    given: {sp: 0xffffffffffffaee0, memory: {0x7d8: a800000000000000 7f00000000000000 5d00000000000000 835f540340f98452 445ffaa8caf26c52}}
    run: setret 0x480, ->ra; FRET.RA [a3 ~ a6], sp!, 0x5920
    expect: {tpc: 0xa00, sp: 0x800, a3: 0x526cf2caa8fa5f44, a4: 0x5284f94003545f83, a5: 93, a6: 127, ra: 0xa00}
  - name: the fields of FRET.RA [x2 ~ s2], sp!, 160
    given: {sp: 0x760, memory: {0x788: 9800000000000000 1600000000000000 2200000000000000 4700000000000000 740b000000000000 8c00000000000000 ae00000000000000 7700000000000000 ed00000000000000 b200000000000000 c100000000000000 8700000000000000 4a00000000000000 551ad750b381175d 1b7fbb7a3a920457}}
    run: setret 0x480, ->ra; FRET.RA [x2 ~ s2], sp!, 160
    expect: {tpc: 0xa00, sp: 0x800, a0: 74, a1: 0x87, a2: 0xc1, a3: 0xb2, a4: 0xed, a5: 119, a6: 0xae, a7: 0x8c, ra: 0xb74, s0: 71, s1: 34, s2: 22, x2: 0x5704923a7abb7f1b, x3: 0x5d1781b350d71a55}
  - name: the fields of FRET.RA [a0 ~ a2], sp!, 0x5f8
    given: {sp: 0x208, memory: {0x7e0: 4800000000000000 8000000000000000 fea9d7effd0f0d60 0a47b63fb5c84e74}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ a2], sp!, 0x5f8
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x744ec8b53fb6470a, a1: 0x600d0ffdefd7a9fe, a2: 0x80, ra: 0xa00}
  - name: the fields of FRET.RA [a4 ~ s6], sp!, 0x3c08
    given: {sp: 0xffffffffffffcbf8, memory: {0x798: f500000000000000 dd00000000000000 0a00000000000000 6500000000000000 1600000000000000 cc00000000000000 8a00000000000000 be00000000000000 ee0b000000000000 2500000000000000 5d00000000000000 92d3d2feb9010b50 4f0b5edad0f6b74b}}
    run: setret 0x480, ->ra; FRET.RA [a4 ~ s6], sp!, 0x3c08
    expect: {tpc: 0xa00, sp: 0x800, a4: 0x4bb7f6d0da5e0b4f, a5: 0x500b01b9fed2d392, a6: 93, a7: 37, ra: 0xbee, s0: 0xbe, s1: 0x8a, s2: 0xcc, s3: 22, s4: 101, s5: 10, s6: 0xdd}
  - name: the fields of FRET.RA [a6 ~ a2], sp!, 0x4f90
    given: {sp: 0xffffffffffffb870, memory: {0x760: 4400000000000000 0300000000000000 d800000000000000 4d00000000000000 9e00000000000000 4f00000000000000 7400000000000000 ff00000000000000 6300000000000000 0700000000000000 b000000000000000 f400000000000000 b500000000000000 e100000000000000 4400000000000000 e400000000000000 f600000000000000 380a000000000000 c40adbca08d56f63 6c2fe8ef062a6b72}}
    run: setret 0x480, ->ra; FRET.RA [a6 ~ a2], sp!, 0x4f90
    expect: {tpc: 0xa00, sp: 0x800, a0: 77, a1: 0xd8, a2: 3, a6: 0x726b2a06efe82f6c, a7: 0x636fd508cadb0ac4, ra: 0xa38, s0: 0xf6, s1: 0xe4, s2: 68, s3: 0xe1, s4: 0xb5, s5: 0xf4, s6: 0xb0, s7: 7, s8: 99, x0: 0xff, x1: 116, x2: 79, x3: 0x9e}
  - name: the fields of FRET.RA [s6 ~ a5], sp!, 0x6248
    given: {sp: 0xffffffffffffa5b8, memory: {0x790: 0900000000000000 c500000000000000 b200000000000000 7a00000000000000 fa00000000000000 c400000000000000 d500000000000000 d600000000000000 0500000000000000 b800000000000000 3e00000000000000 1000000000000000 07ee7588cd6d8449 6f0cedf765fde560}}
    run: setret 0x480, ->ra; FRET.RA [s6 ~ a5], sp!, 0x6248
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xd5, a1: 0xc4, a2: 0xfa, a3: 122, a4: 0xb2, a5: 0xc5, ra: 0xa00, s6: 0x60e5fd65f7ed0c6f, s7: 0x49846dcd8875ee07, s8: 16, x0: 62, x1: 0xb8, x2: 5, x3: 0xd6}
  - name: the fields of FRET.RA [s1 ~ a0], sp!, 0x3250
    given: {sp: 0xffffffffffffd5b0, memory: {0x790: 4600000000000000 2700000000000000 7100000000000000 3000000000000000 8600000000000000 8300000000000000 4900000000000000 c200000000000000 3200000000000000 e700000000000000 4e00000000000000 ae00000000000000 bdc54e15709bfa54 ecf1dcb89c92ca49}}
    run: setret 0x480, ->ra; FRET.RA [s1 ~ a0], sp!, 0x3250
    expect: {tpc: 0xa00, sp: 0x800, a0: 39, ra: 0xa00, s1: 0x49ca929cb8dcf1ec, s2: 0x54fa9b70154ec5bd, s3: 0xae, s4: 78, s5: 0xe7, s6: 50, s7: 0xc2, s8: 73, x0: 0x83, x1: 0x86, x2: 48, x3: 113}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {memory: {0x7f0: 5112af567f64b37b 0a0a}}
  cases:
  - name: bit 2 inverted
    run: setret 0x480, ->ra; 0x76a526c5
  - name: bit 3 inverted
    run: setret 0x480, ->ra; 0x76a526c9
  - name: bit 4 inverted
    run: setret 0x480, ->ra; 0x76a526d1
  - name: bit 5 inverted
    run: setret 0x480, ->ra; 0x76a526e1
  - name: bit 6 inverted
    run: setret 0x480, ->ra; 0x76a52681
  - name: bit 14 inverted
    run: setret 0x480, ->ra; 0x76a566c1
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {memory: {0x7f0: 5112af567f64b37b 0a0a}}
  cases:
  - name: DstBegin of 0
    run: setret 0x480, ->ra; 0x76a026c1
  - name: DstBegin of 1
    run: setret 0x480, ->ra; 0x76a0a6c1
  - name: DstBegin of 24
    run: setret 0x480, ->ra; 0x76ac26c1
  - name: DstBegin of 25
    run: setret 0x480, ->ra; 0x76aca6c1
  - name: DstBegin of 26
    run: setret 0x480, ->ra; 0x76ad26c1
  - name: DstBegin of 27
    run: setret 0x480, ->ra; 0x76ada6c1
  - name: DstBegin of 28
    run: setret 0x480, ->ra; 0x76ae26c1
  - name: DstBegin of 29
    run: setret 0x480, ->ra; 0x76aea6c1
  - name: DstBegin of 30
    run: setret 0x480, ->ra; 0x76af26c1
  - name: DstBegin of 31
    run: setret 0x480, ->ra; 0x76afa6c1
  - name: DstEnd of 0
    run: setret 0x480, ->ra; 0x760526c1
  - name: DstEnd of 1
    run: setret 0x480, ->ra; 0x761526c1
  - name: DstEnd of 24
    run: setret 0x480, ->ra; 0x778526c1
  - name: DstEnd of 25
    run: setret 0x480, ->ra; 0x779526c1
  - name: DstEnd of 26
    run: setret 0x480, ->ra; 0x77a526c1
  - name: DstEnd of 27
    run: setret 0x480, ->ra; 0x77b526c1
  - name: DstEnd of 28
    run: setret 0x480, ->ra; 0x77c526c1
  - name: DstEnd of 29
    run: setret 0x480, ->ra; 0x77d526c1
  - name: DstEnd of 30
    run: setret 0x480, ->ra; 0x77e526c1
  - name: DstEnd of 31
    run: setret 0x480, ->ra; 0x77f526c1
