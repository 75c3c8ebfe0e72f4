id: PTO-AVS-SCALAR-HL-SWI-UPR-DECODE-001
summary: "HL.SWI.UPR: encoding"
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swi.upr a7, [a2, -0xaaa3], ->a3
    given: {a2: 0xb4cb, a3: -91, a7: 0x2b029124b819f427, memory: {0xa28: 3d8fcba1}}
    run: hl.swi.upr a7, [a2, -0xaaa3], ->a3
    expect: {a3: 0xa28, memory: {0xa28: 27f419b8}}
  - name: the fields of hl.swi.upr s5, [u#4, -0x85ee], ->a0
    given: {a0: -91, s5: 0xa7bd7e6351114e01, u: [28, 29, 30, 0x8a42], memory: {0x454: 17a796f8}}
    run: hl.swi.upr s5, [u#4, -0x85ee], ->a0
    expect: {a0: 0x454, memory: {0x454: 014e1151}}
  - name: the fields of hl.swi.upr ra, [s3, 0xa86c], ->s5
    given: {ra: 0x1312c29608ff1b77, s3: 0xffffffffffff6180, s5: -91, memory: {0x9ec: 97b0a7b9}}
    run: hl.swi.upr ra, [s3, 0xa86c], ->s5
    expect: {s5: 0x9ec, memory: {0x9ec: 771bff08}}
  - name: the fields of hl.swi.upr x2, [sp, -0xf37c], ->x3
    given: {sp: 0xfd38, x2: 0x5939fb46f85389bb, x3: -91, memory: {0x9bc: f19269f2}}
    run: hl.swi.upr x2, [sp, -0xf37c], ->x3
    expect: {x3: 0x9bc, memory: {0x9bc: bb8953f8}}
  - name: the fields of hl.swi.upr s7, [s5, 0x33a9], ->a7
    given: {a7: -91, s5: 0xffffffffffffd247, s7: 0x6f37fba6118688d7, memory: {0x5f0: 0dc26f62}}
    run: hl.swi.upr s7, [s5, 0x33a9], ->a7
    expect: {a7: 0x5f0, memory: {0x5f0: d7888611}}
  - name: the fields of hl.swi.upr s2, [a0, 0x8312], ->u
    given: {a0: 0xffffffffffff83f2, s2: 0xefcaae499b3d4c47, memory: {0x704: 8b60706a}}
    run: hl.swi.upr s2, [a0, 0x8312], ->u
    expect: {u: [0x704], memory: {0x704: 474c3d9b}}
  - name: the fields of hl.swi.upr a3, [t#2, 0xc4e3], ->a6
    given: {a3: 0x28a61bd28fe78f64, a6: -91, t: [24, 0xffffffffffff40e5], memory: {0x5c8: 5b5c2e28}}
    run: hl.swi.upr a3, [t#2, 0xc4e3], ->a6
    expect: {a6: 0x5c8, memory: {0x5c8: 648fe78f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2afb221e9b7121a0, a1: 0x4d2, a2: -91, memory: {0x4c8: 6d91ec73}}
  cases:
  - name: bit 16 inverted
    run: 0xec316fd827ee
  - name: bit 17 inverted
    run: 0xec316fdb27ee
  - name: bit 18 inverted
    run: 0xec316fdd27ee
  - name: bit 19 inverted
    run: 0xec316fd127ee
  - name: bit 20 inverted
    run: 0xec316fc927ee
  - name: bit 21 inverted
    run: 0xec316ff927ee
  - name: bit 29 inverted
    run: 0xec314fd927ee
