id: PTO-AVS-AGU-HL-PRFI-U-ALIAS-001
summary: "HL.PRFI.U: routing, aliasing, nowhere, every code"
instruction: HL.PRFI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x715666a57ec21cdc], u: [28, 29, 30, 31]}
    run: hl.prfi.u.l3 [t#4, -0xefb8]
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x6d042f58d6e357fb]}
    run: hl.prfi.u.l1 [u#4, 0x9795]
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: hl.prfi.u.l1 [zero, 0x3521]
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 22
    given: {sp: 0x6ef597167598d911, a0: 0x33b56fccc6b7aacf, a1: 0xbcd84715e46c09e1, a2: 0xb38d912a99b63de8, a3: 0x4739414d387111cc, a4: 0x84487130122ec06b, a5: 0xa6346ed8db051d01, a6: 0xda577f3d524f4565, a7: 0x580bf05e8c75405, ra: 0x448fe726cadaf272, s0: 0xeed272c5b258b4f7, s1: 0x9197e4d8b28cd72f, s2: 0xa1cc190dd5db015c, s3: 0xc4251015b4901dd3, s4: 0xa3341603baac71f6, s5: 0x51bb39a693db1d08, s6: 0x2db5964b03633d27, s7: 0x5d1fe52b056b0d3d, s8: 0x35d285174e3daf02, x0: 0xe89dfdedb873f90d, x1: 0x83f7501a888aba5, x2: 0x80df514d2473926e, x3: 0x2635923f6df482dd}
    run: |
      hl.prfi.u.l1 [sp, -0x8e75]
      hl.prfi.u.l2 [a0, 0]
      hl.prfi.u.l3 [a1, 1]
      hl.prfi.u.l3 [a2, -1]
      hl.prfi.u.l2 [a3, 0xffff]
      hl.prfi.u.l2 [a4, -0x10000]
      hl.prfi.u.l3 [a5, -0x79c4]
      hl.prfi.u.l1 [a6, -0x523b]
      hl.prfi.u.l1 [a7, 0x1e31]
      hl.prfi.u.l3 [ra, 0xb71]
      hl.prfi.u.l2 [s0, -0x7d1]
      hl.prfi.u.l1 [s1, 0xb8fd]
      hl.prfi.u.l2 [s2, 0xdda8]
      hl.prfi.u.l1 [s3, 0x5100]
      hl.prfi.u.l2 [s4, -0xdb73]
      hl.prfi.u.l1 [s5, -0x1645]
      hl.prfi.u.l1 [s6, -0xe5e4]
      hl.prfi.u.l1 [s7, -0x75ae]
      hl.prfi.u.l1 [s8, 0xb2e6]
      hl.prfi.u.l1 [x0, 0xccd3]
      hl.prfi.u.l1 [x1, -0x9868]
      hl.prfi.u.l2 [x2, 0x669e]
      hl.prfi.u.l3 [x3, -0xea59]
  - name: turns 23 to 31
    given: {sp: 0x5a8e8dd87f096f9, t: [0x1b5bf27d3324ca0e, 0x3732a67fd8892981, 0x3f09246fbbd307de, 0x60470329017c546], u: [0x2b6a1d9bbac0d1dc, 0x8bc0c3d74f15fdd0, 0xa472b5acc96c3718, 0xe1194887124f2a04]}
    run: |
      hl.prfi.u.l3 [sp, 0x51fd]
      hl.prfi.u.l1 [t#1, 0x4e86]
      hl.prfi.u.l3 [t#2, -0x320f]
      hl.prfi.u.l2 [t#3, 0xed7e]
      hl.prfi.u.l2 [t#4, -0x4e7]
      hl.prfi.u.l3 [u#1, -0x8ba6]
      hl.prfi.u.l1 [u#2, 0xaac1]
      hl.prfi.u.l2 [u#3, 0x426a]
      hl.prfi.u.l3 [u#4, -0xb4a1]
