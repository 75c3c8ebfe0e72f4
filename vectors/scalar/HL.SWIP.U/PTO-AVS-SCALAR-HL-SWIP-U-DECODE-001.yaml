id: PTO-AVS-SCALAR-HL-SWIP-U-DECODE-001
summary: "HL.SWIP.U: encoding"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swip.u x0, s3, [t#1, 0xf04c]
    given: {s3: 0x52b3e7ff46b6664d, x0: 0x9e6d90f5c73cd191, t: [0xffffffffffff1a3c], memory: {0xa88: 93317a2701128bc3}}
    run: hl.swip.u x0, s3, [t#1, 0xf04c]
    expect: {memory: {0xa88: 91d13cc74d66b646}}
  - name: the fields of hl.swip.u s6, s0, [a4, -0xda5c]
    given: {a4: 0xe51c, s0: 0xe840f41349303fdc, s6: 0x2f8b24527a517f52, memory: {0xac0: 25260731896f2dbf}}
    run: hl.swip.u s6, s0, [a4, -0xda5c]
    expect: {memory: {0xac0: 527f517adc3f3049}}
  - name: the fields of hl.swip.u t#3, x0, [ra, 0xd1a]
    given: {ra: 0xfffffffffffffafa, x0: 0xb8e295f1a1e0bdba, t: [24, 25, 0xf5f2604074b46d72], memory: {0x814: 15b6038b23686418}}
    run: hl.swip.u t#3, x0, [ra, 0xd1a]
    expect: {memory: {0x814: 726db474babde0a1}}
  - name: the fields of hl.swip.u a5, s7, [sp, -0xa4d8]
    given: {sp: 0xade4, a5: 0x910007894025672c, s7: 0xdcd38d241c77aed5, memory: {0x90c: 05efc81d7d22195a}}
    run: hl.swip.u a5, s7, [sp, -0xa4d8]
    expect: {memory: {0x90c: 2c672540d5ae771c}}
  - name: the fields of hl.swip.u a3, t#1, [a2, 0x86d3]
    given: {a2: 0xffffffffffff7e91, a3: 0xf01b4b2fc855445d, t: [0xfa466e242be14f94], memory: {0x564: 1d4c7daccf78b749}}
    run: hl.swip.u a3, t#1, [a2, 0x86d3]
    expect: {memory: {0x564: 5d4455c8944fe12b}}
  - name: the fields of hl.swip.u a6, sp, [t#2, 0xcab5]
    given: {sp: 0x1cef90dc6070ec, a6: 0x6562da99b2db712a, t: [24, 0xffffffffffff3d87], memory: {0x83c: 0172bd0d892cf599}}
    run: hl.swip.u a6, sp, [t#2, 0xcab5]
    expect: {memory: {0x83c: 2a71dbb2ec7060dc}}
  - name: the fields of hl.swip.u ra, a3, [x3, -0xcfbd]
    given: {a3: 0x4b53ac56865401c0, ra: 0x74b9cfc2b6b8ec5c, x3: 0xd9e9, memory: {0xa2c: d1ea804e913f8562}}
    run: hl.swip.u ra, a3, [x3, -0xcfbd]
    expect: {memory: {0xa2c: 5cecb8b6c0015486}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x744c64b168c91224, a1: 0x11c3365b4b7aee44, a2: 0x658, memory: {0x65c: 0188e4606fa640e7}}
  cases:
  - name: bit 16 inverted
    run: 0x0841605800de
  - name: bit 17 inverted
    run: 0x0841605b00de
  - name: bit 18 inverted
    run: 0x0841605d00de
  - name: bit 19 inverted
    run: 0x0841605100de
  - name: bit 21 inverted
    run: 0x0841607900de
  - name: bit 29 inverted
    run: 0x0841405900de
