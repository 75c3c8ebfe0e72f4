id: PTO-AVS-AGU-HL-SDI-PO-BOUND-001
summary: HL.SDI.PO at the limits of its offset and of memory
instruction: HL.SDI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xe9ed8505e0502679, a1: 0x5c8, memory: {0x5c8: 4f55f676c1b1539f}}
    run: hl.sdi.po a0, [a1, 0], ->a2
    expect: {a2: 0x5c8, memory: {0x5c8: 792650e00585ede9}}
  - name: by -1
    given: {a0: 0x786805efff82e261, a1: 0x5e0, memory: {0x5e0: 192f95ffbd7c9c7a}}
    run: hl.sdi.po a0, [a1, -1], ->a2
    expect: {a2: 0x5d8, memory: {0x5e0: 61e282ffef056878}}
  - name: by the largest
    given: {a0: 0x4049180b8ef0c8c6, a1: 0x6d8, memory: {0x6d8: e932fc8488cf379a}}
    run: hl.sdi.po a0, [a1, 0xffff], ->a2
    expect: {a2: 0x806d0, memory: {0x6d8: c6c8f08e0b184940}}
  - name: by the smallest
    given: {a0: 0xb699c93c8687004d, a1: 0xa18, memory: {0xa18: ab39676fd46037d9}}
    run: hl.sdi.po a0, [a1, -0x10000], ->a2
    expect: {a2: 0xfffffffffff80a18, memory: {0xa18: 4d0087863cc999b6}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x67bbaf1b3d1ba8e3, a1: 0xff8, ring: 1, memory: {0xff8: 2fc880ffffb7b6fa}}
    run: hl.sdi.po a0, [a1, -6], ->a2
    expect: {a2: 0xfc8, memory: {0xff8: e3a81b3d1bafbb67}}
  - name: the end of an application's memory
    given: {a0: 0xba89734244733bef, a1: 0xbf8, ring: 2, memory: {0xbf8: e13492d5a09e6503}}
    run: hl.sdi.po a0, [a1, 7], ->a2
    expect: {a2: 0xc30, memory: {0xbf8: ef3b7344427389ba}}
