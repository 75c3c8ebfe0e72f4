id: PTO-AVS-SCALAR-HL-SDI-PO-DECODE-001
summary: "HL.SDI.PO: encoding"
instruction: HL.SDI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdi.po u#2, [x0, 0x1817], ->a6
    given: {a6: -91, x0: 0xa30, u: [28, 0xcef8e7b2cda4e1be], memory: {0xa30: 9f7969ef9cee7641}}
    run: hl.sdi.po u#2, [x0, 0x1817], ->a6
    expect: {a6: 0xcae8, memory: {0xa30: bee1a4cdb2e7f8ce}}
  - name: the fields of hl.sdi.po sp, [t#1, 0xa9ea], ->a4
    given: {sp: 0x45f7aa22dee1e26b, a4: -91, t: [0x720], memory: {0x720: 373b7899c9f19ccd}}
    run: hl.sdi.po sp, [t#1, 0xa9ea], ->a4
    expect: {a4: 0x55670, memory: {0x720: 6be2e1de22aaf745}}
  - name: the fields of hl.sdi.po a0, [a3, -0x98b5], ->a6
    given: {a0: 0xa935f18d0946e968, a3: 0xae0, a6: -91, memory: {0xae0: 136bfad6bf466a32}}
    run: hl.sdi.po a0, [a3, -0x98b5], ->a6
    expect: {a6: 0xfffffffffffb4538, memory: {0xae0: 68e946098df135a9}}
  - name: the fields of hl.sdi.po s8, [a1, 0x1584], ->t
    given: {a1: 0x9e0, s8: 0xa59e6be6c5cbc11c, memory: {0x9e0: 8526b8a5acf8a729}}
    run: hl.sdi.po s8, [a1, 0x1584], ->t
    expect: {t: [0xb600], memory: {0x9e0: 1cc1cbc5e66b9ea5}}
  - name: the fields of hl.sdi.po x2, [t#1, -0x3fb0], ->s8
    given: {s8: -91, x2: 0xc479b8191565b57a, t: [0x8e8], memory: {0x8e8: 05a83945e5cb35a6}}
    run: hl.sdi.po x2, [t#1, -0x3fb0], ->s8
    expect: {s8: 0xfffffffffffe0b68, memory: {0x8e8: 7ab5651519b879c4}}
  - name: the fields of hl.sdi.po a6, [a4, 0xd638], ->x0
    given: {a4: 0x6b0, a6: 0xc34ca8a59812ae91, x0: -91, memory: {0x6b0: bf2efb7bf98a692d}}
    run: hl.sdi.po a6, [a4, 0xd638], ->x0
    expect: {x0: 0x6b870, memory: {0x6b0: 91ae1298a5a84cc3}}
  - name: the fields of hl.sdi.po s1, [s0, -0xd55b], ->sp
    given: {sp: -91, s0: 0xae8, s1: 0x37faed263e4969ee, memory: {0xae8: af21664d1f799699}}
    run: hl.sdi.po s1, [s0, -0xd55b], ->sp
    expect: {sp: 0xfffffffffff96010, memory: {0xae8: ee69493e26edfa37}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x45c1bfb711e2e022, a1: 0x688, a2: -91, memory: {0x688: d310b4e2c3454d39}}
  cases:
  - name: bit 16 inverted
    run: 0xf6313fd827fe
  - name: bit 17 inverted
    run: 0xf6313fdb27fe
  - name: bit 18 inverted
    run: 0xf6313fdd27fe
  - name: bit 19 inverted
    run: 0xf6313fd127fe
  - name: bit 20 inverted
    run: 0xf6313fc927fe
  - name: bit 21 inverted
    run: 0xf6313ff927fe
