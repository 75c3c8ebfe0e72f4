id: PTO-AVS-SCALAR-HL-LWUIP-U-DECODE-001
summary: "HL.LWUIP.U: encoding"
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwuip.u [u#2, -0xf1df], ->ra, s6
    given: {ra: -91, s6: -91, u: [28, 0xf843], memory: {0x664: ef5446edf5a36812}}
    run: hl.lwuip.u [u#2, -0xf1df], ->ra, s6
    expect: {ra: 0xed4654ef, s6: 0x1268a3f5}
  - name: the fields of hl.lwuip.u [x0, 0x90a7], ->a3, a5
    given: {a3: -91, a5: -91, x0: 0xffffffffffff7989, memory: {0xa30: 63694ebf69a7b220}}
    run: hl.lwuip.u [x0, 0x90a7], ->a3, a5
    expect: {a3: 0xbf4e6963, a5: 0x20b2a769}
  - name: the fields of hl.lwuip.u [ra, 0x741c], ->a7, x1
    given: {a7: -91, ra: 0xffffffffffff91d8, x1: -91, memory: {0x5f4: 9dd869088531b4}}
    run: hl.lwuip.u [ra, 0x741c], ->a7, x1
    expect: {a7: 0x869d89d, x1: 0xb43185}
  - name: the fields of hl.lwuip.u [a1, -0xdb2f], ->x2, s1
    given: {a1: 0xe163, s1: -91, x2: -91, memory: {0x634: 177f9698e9d3e343}}
    run: hl.lwuip.u [a1, -0xdb2f], ->x2, s1
    expect: {s1: 0x43e3d3e9, x2: 0x98967f17}
  - name: the fields of hl.lwuip.u [t#1, -0x94b6], ->s6, a0
    given: {a0: -91, s6: -91, t: [0x99ca], memory: {0x514: 37198ebea9461c}}
    run: hl.lwuip.u [t#1, -0x94b6], ->s6, a0
    expect: {a0: 0x1c46a9, s6: 0xbe8e1937}
  - name: the fields of hl.lwuip.u [a0, 0xd9a0], ->discard26, ra
    given: {a0: 0xffffffffffff2d10, ra: -91, memory: {0x6b0: 1dcfcdc64357968b}}
    run: hl.lwuip.u [a0, 0xd9a0], ->discard26, ra
    expect: {ra: 0x8b965743}
  - name: the fields of hl.lwuip.u [a3, 0x835e], ->a2, discard24
    given: {a2: -91, a3: 0xffffffffffff856a, memory: {0x8c8: 331cd3ecb5d24a74}}
    run: hl.lwuip.u [a3, 0x835e], ->a2, discard24
    expect: {a2: 0xecd31c33}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7a2, a1: -91, a2: -91, memory: {0x79c: 99b5e11787323f84}}
  cases:
  - name: bit 16 inverted
    run: 0xffa161a827de
  - name: bit 17 inverted
    run: 0xffa161ab27de
  - name: bit 18 inverted
    run: 0xffa161ad27de
  - name: bit 19 inverted
    run: 0xffa161a127de
  - name: bit 21 inverted
    run: 0xffa1618927de
  - name: bit 22 inverted
    run: 0xffa161e927de
  - name: bit 29 inverted
    run: 0xffa141a927de
