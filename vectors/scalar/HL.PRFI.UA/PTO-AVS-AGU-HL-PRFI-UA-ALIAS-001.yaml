id: PTO-AVS-AGU-HL-PRFI-UA-ALIAS-001
summary: "HL.PRFI.UA: routing, aliasing, nowhere, every code"
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xea4f8e78803f33b0], u: [28, 29, 30, 31]}
    run: hl.prfi.ua.l1 [t#4, -0x3643], ->u
    expect: {u: [0xea4f8e78803efd6d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x513920d10b25d384]}
    run: hl.prfi.ua.l3 [u#4, 0x6893], ->t
    expect: {t: [0x513920d10b263c17, 24, 25, 26]}
  - name: U to U
    given: {u: [0xe2ef933d06f16cca]}
    run: hl.prfi.ua.l1 [u#1, -0xa34f], ->u
    expect: {u: [0xe2ef933d06f0c97b, 0xe2ef933d06f16cca]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5f4d510e7c116935}
    run: hl.prfi.ua.l3 [x3, -0x28d7], ->x3
    expect: {x3: 0x5f4d510e7c11405e}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.prfi.ua.l2 [zero, 0x8239], ->a0
    expect: {a0: 0x8239}
  - name: RegDst is zero
    given: {a0: 0x1ee149785f2ecfec}
    run: hl.prfi.ua.l3 [a0, 0x2cba], ->zero
  - name: discard codes
    given: {a0: 0xf5ea2b8bb24d0d04, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.prfi.ua.l2 [a0, 0xf5a3], ->discard26
      hl.prfi.ua.l2 [a0, 0xf5a3], ->discard29
      hl.prfi.ua.l2 [a0, 0xf5a3], ->discard25
      hl.prfi.ua.l2 [a0, 0xf5a3], ->discard27
      hl.prfi.ua.l2 [a0, 0xf5a3], ->discard28
      hl.prfi.ua.l2 [a0, 0xf5a3], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa87306d40afc0876, a0: 0xa3e05db0c5de572a, a1: 0x3079bc41b9c448df, a2: 0x93fb1a96a6a4d406, a3: 0xb1bc36f98e762c9, a4: 0xc0ca4e833fa29ffb, a5: 0x108b69c647f4fd00, a6: 0x336c3940b1fee3d0, a7: 0x890801b306ff8149, ra: 0x196ae059286dc35d, s0: 0x5c7d762549779b3b}
    run: |
      hl.prfi.ua.l1 [sp, 0x462b], ->s2
      hl.prfi.ua.l2 [a0, 0], ->s3
      hl.prfi.ua.l3 [a1, 1], ->s4
      hl.prfi.ua.l2 [a2, -1], ->s5
      hl.prfi.ua.l3 [a3, 0xffff], ->s6
      hl.prfi.ua.l3 [a4, -0x10000], ->s7
      hl.prfi.ua.l3 [a5, 0xd2c8], ->s8
      hl.prfi.ua.l2 [a6, 0x7f9d], ->x0
      hl.prfi.ua.l1 [a7, -0x6062], ->x1
      hl.prfi.ua.l2 [ra, -0x804f], ->x2
      hl.prfi.ua.l3 [s0, -0x3dcb], ->x3
    expect: {s2: 0xa87306d40afc4ea1, s3: 0xa3e05db0c5de572a, s4: 0x3079bc41b9c448e0, s5: 0x93fb1a96a6a4d405, s6: 0xb1bc36f98e862c8, s7: 0xc0ca4e833fa19ffb, s8: 0x108b69c647f5cfc8, x0: 0x336c3940b1ff636d, x1: 0x890801b306ff20e7, x2: 0x196ae059286d430e, x3: 0x5c7d762549775d70}
  - name: turns 11 to 21
    given: {s1: 0x87fb17eb37eac7bb, s2: 0xc54de3426ed96027, s3: 0x150d286ae1dd36df, s4: 0xa781f2351fc6c054, s5: 0x90b6f8b4a20328e7, s6: 0xad6588393f53c06, s7: 0xf82a4bc5ec61d2a6, s8: 0xe210b287cd61e388, x0: 0x5ed6937120a1ab4c, x1: 0xb3b7bb8854bdcd6f, x2: 0x61e6598a7af87035}
    run: |
      hl.prfi.ua.l2 [s1, 0xc72a], ->sp
      hl.prfi.ua.l3 [s2, -0x5a73], ->a0
      hl.prfi.ua.l2 [s3, -0x78aa], ->a1
      hl.prfi.ua.l2 [s4, -0xaeda], ->a2
      hl.prfi.ua.l3 [s5, -0xc623], ->a3
      hl.prfi.ua.l2 [s6, -0xcc02], ->a4
      hl.prfi.ua.l1 [s7, -0x24d3], ->a5
      hl.prfi.ua.l1 [s8, -0x2a0c], ->a6
      hl.prfi.ua.l2 [x0, -0x7372], ->a7
      hl.prfi.ua.l1 [x1, -0x5101], ->ra
      hl.prfi.ua.l3 [x2, -0xdb38], ->s0
    expect: {sp: 0x87fb17eb37eb8ee5, a0: 0xc54de3426ed905b4, a1: 0x150d286ae1dcbe35, a2: 0xa781f2351fc6117a, a3: 0x90b6f8b4a20262c4, a4: 0xad6588393f47004, a5: 0xf82a4bc5ec61add3, a6: 0xe210b287cd61b97c, a7: 0x5ed6937120a137da, ra: 0xb3b7bb8854bd7c6e, s0: 0x61e6598a7af794fd}
  - name: turns 22 to 31
    given: {sp: 0xe217411f3f6e8823, x3: 0x6db48caa09f027b1, t: [0x34c47f9f98ebc554, 0xdd18fdda77853d82, 0x8beddc457a59992d, 0xcae9c7ef84960154], u: [0xf928e419b472033c, 0x6008f9d9a810def, 0x25467bc0c225cdca, 0x5971257b19b52207]}
    run: |
      hl.prfi.ua.l2 [x3, -0xb83d], ->s1
      hl.prfi.ua.l1 [sp, 0x2fb0], ->s2
      hl.prfi.ua.l1 [t#1, 0x3021], ->s3
      hl.prfi.ua.l3 [t#2, 0x31ac], ->s4
      hl.prfi.ua.l2 [t#3, 0xa373], ->s5
      hl.prfi.ua.l1 [t#4, 0xfbac], ->s6
      hl.prfi.ua.l3 [u#1, 0xf34], ->s7
      hl.prfi.ua.l3 [u#2, -161], ->s8
      hl.prfi.ua.l1 [u#3, -0x539e], ->x0
      hl.prfi.ua.l2 [u#4, 0xd836], ->x1
    expect: {s1: 0x6db48caa09ef6f74, s2: 0xe217411f3f6eb7d3, s3: 0x34c47f9f98ebf575, s4: 0xdd18fdda77856f2e, s5: 0x8beddc457a5a3ca0, s6: 0xcae9c7ef8496fd00, s7: 0xf928e419b4721270, s8: 0x6008f9d9a810d4e, x0: 0x25467bc0c2257a2c, x1: 0x5971257b19b5fa3d}
