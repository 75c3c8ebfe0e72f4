id: PTO-AVS-AGU-HL-LWUP-BOUND-001
summary: HL.LWUP at the limits of its offset and of memory
instruction: HL.LWUP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lwup [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x51dd74fe047b7391, a1: 0xae228b01fb8491cb, memory: {0x55c: 811121480d151560}}
    expect: {a2: 0x48211181, a3: 0x6015150d}
  - name: its complement
    given: {a0: 0xae228b01fb84974c, a1: 0x51dd74fe047b6e34, memory: {0x580: 4fa85ad05d759741}}
    expect: {a2: 0xd05aa84f, a3: 0x4197755d}
  - name: ".sw of a negative word"
    given: {a0: 0x5119ce07, a1: 0x7177bc21aee63b25, memory: {0x92c: 83b354af1fd3f681}}
    run: hl.lwup [a0, a1.sw], ->a2, a3
    expect: {a2: 0xaf54b383, a3: 0x81f6d31f}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff7c22114f, a1: 0x192928dd83ddf8f5, memory: {0xa44: 693621aaa185cac9}}
    run: hl.lwup [a0, a1.uw], ->a2, a3
    expect: {a2: 0xaa213669, a3: 0xc9ca85a1}
  - name: ".neg of a negative word"
    given: {a0: 0x329248edbd04d41d, a1: 0x329248edbd04cc85, memory: {0x798: 9da9f0f953ac3250}}
    run: hl.lwup [a0, a1.neg], ->a2, a3
    expect: {a2: 0xf9f0a99d, a3: 0x5032ac53}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff82842caf, a1: 0xa0eb22537d7bdc7d, memory: {0x92c: 036bffc77d486c7f}}
    run: hl.lwup [a0, a1.sw], ->a2, a3
    expect: {a2: 0xc7ff6b03, a3: 0x7f6c487d}
  - name: ".uw, shifted by 31"
    given: {a0: 0xb1a5a6e600000a34, a1: 0x488945999cb4b234, memory: {0xa34: f5edc6066142921c}}
    run: hl.lwup [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0x6c6edf5, a3: 0x1c924261}
  - name: a page back
    given: {a0: 0x17c0, a1: 0xfffffffffffff000, memory: {0x7c0: 91e4839eafd6c0d2}}
    expect: {a2: 0x9e83e491, a3: 0xd2c0d6af}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1006, a1: -14, memory: {0xff8: ad2dac289d77d388}}
    expect: {a2: 0x28ac2dad, a3: 0x88d3779d}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: -6, ring: 8, memory: {0xbf8: 0bcbde97696a9447}}
    expect: {a2: 0x97decb0b, a3: 0x47946a69}
