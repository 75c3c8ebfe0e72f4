id: PTO-AVS-AGU-HL-SDI-U-BOUND-001
summary: HL.SDI.U at the limits of its offset and of memory
instruction: HL.SDI.U
origin: avs fill, with the model's results
run: hl.sdi.u a0, [a1, -1]
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x11281f30901719fb, a1: 0xaa0, memory: {0xaa0: 47258c7c4e5d01b5}}
    run: hl.sdi.u a0, [a1, 0]
    expect: {memory: {0xaa0: fb191790301f2811}}
  - name: by -1
    given: {a0: 0x390ca062d93ee127, a1: 0xa19, memory: {0xa18: ddc09412b5ddbd16}}
    expect: {memory: {0xa18: 27e13ed962a00c39}}
  - name: by the largest
    given: {a0: 0x87705ff4c5ef8ed6, a1: 0xffffffffffe00741, memory: {0x740: 911161d916082b18}}
    run: hl.sdi.u a0, [a1, 0x1fffff]
    expect: {memory: {0x740: d68eefc5f45f7087}}
  - name: by the smallest
    given: {a0: 0xc89f89c2c10511fb, a1: 0x200790, memory: {0x790: 5f81ec996014cf95}}
    run: hl.sdi.u a0, [a1, -0x200000]
    expect: {memory: {0x790: fb1105c1c2899fc8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x2903347e37b0a8e0, a1: 0xfea, ring: 1, memory: {0xff8: 7374aa0d9c67471f}}
    run: hl.sdi.u a0, [a1, 14]
    expect: {memory: {0xff8: e0a8b0377e340329}}
  - name: the end of an application's memory
    given: {a0: 0x612c991324e8c3e3, a1: 0xbf9, ring: 2, memory: {0xbf8: e941e1a4f9978758}}
    expect: {memory: {0xbf8: e3c3e82413992c61}}
