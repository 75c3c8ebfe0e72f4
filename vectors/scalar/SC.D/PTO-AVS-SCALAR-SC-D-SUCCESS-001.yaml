id: PTO-AVS-SCALAR-SC-D-SUCCESS-001
summary: "SC.D: elements, successes, survivals, crossings, last places"
instruction: SC.D
origin: avs fill, with the model's results
given: {a1: 0x800, a2: -91}
run: lr.d [x3], ->zero; sc.d a0, [a1], ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x828, x3: 0x800, memory: {0x826: a0d4000000000000 008034af}}
    expect: {a2: 0, memory: {0x828: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x8000000000000000, a1: 0x7b8, x3: 0x780, memory: {0x7b6: 5df5ffffffffffff ff7fd4e5}}
    expect: {a2: 0, memory: {0x7b8: 0000000000000080}}
  - name: zero
    given: {a0: -1, a1: 0xa38, x3: 0xa00, memory: {0xa36: 6580, 0xa40: 4712}}
    expect: {a2: 0, memory: {0xa38: ffffffffffffffff}}
  - name: all ones
    given: {a1: 0x4a8, x3: 0x480, memory: {0x4a6: 5fdbffffffffffff ffff7554}}
    expect: {a2: 0, memory: {0x4a8: 0000000000000000}}
  - name: mixed bytes
    given: {a0: 0x32f8a52ddc3a4b6e, a1: 0x560, x3: 0x540, memory: {0x55e: 606a91b4c523d25a 07cd4a79}}
    expect: {a2: 0, memory: {0x560: 6e4b3adc2da5f832}}
  - name: their complement
    given: {a0: 0xcd075ad223c5b491, a1: 0x860, x3: 0x840, memory: {0x85e: 9ed36e4b3adc2da5 f832e0c2}}
    expect: {a2: 0, memory: {0x860: 91b4c523d25a07cd}}
- rule: The address and the size of the LR do not matter within its line
  given: {a0: 0x818}
  run: lr.b [a0], ->zero; sc.d a2, [a1], ->t
  cases:
  - name: at byte 56
    given: {a1: 0x838, a2: 0x499f91788f4ed022}
    expect: {t: [0], memory: {0x838: 22d04e8f78919f49}}
  - name: at byte 0
    given: {a2: 0xf74abe8d989367b2}
    run: lr.h [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x800: b26793988dbe4af7}}
  - name: at byte 8
    given: {a1: 0x808, a2: 0x146b9970dc97fc5b}
    run: lr.w [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x808: 5bfc97dc70996b14}}
  - name: at byte 24
    given: {a1: 0x818, a2: 0x2681b6947bf6c2f6}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x818: f6c2f67b94b68126}}
  - name: at byte 32
    given: {a1: 0x820, a2: 0x2c117128a1b5a65f}
    expect: {t: [0], memory: {0x820: 5fa6b5a12871112c}}
- rule: Only a write to the line ends a reservation
  given: {a0: 0x818}
  run: lr.d [a0], ->zero; sdi a2, [a1, 0]; sc.d a2, [a0], ->t
  cases:
  - name: a store just below the line
    given: {a1: 0x7f8, a2: 0x140bc4cfaf2731ad}
    expect: {t: [0], memory: {0x7f8: ad3127afcfc40b14, 0x818: ad3127afcfc40b14}}
  - name: a store just above it
    given: {a1: 0x840, a2: 0xccaf3f8197c7bab3}
    expect: {t: [0], memory: {0x818: b3bac797813fafcc, 0x840: b3bac797813fafcc}}
  - name: a store far below
    given: {a1: 0x400, a2: 0xaf57fa52ebad5f8a}
    expect: {t: [0], memory: {0x400: 8a5fadeb52fa57af, 0x818: 8a5fadeb52fa57af}}
  - name: an atomic update far above
    given: {a1: 0xa00, a2: 0xe8dd72e97c80ed21}
    run: lr.d [a0], ->zero; swapd [a1], a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 21ed807ce972dde8, 0xa00: 21ed807ce972dde8}}
  - name: a load from the line
    given: {a2: 0xfbb8e18503ff3249}
    run: lr.d [a0], ->zero; ldi [a1, 0], ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 4932ff0385e1b8fb}}
  - name: a prefetch of it
    given: {a2: 0x385d44d698dc7f91}
    run: lr.d [a0], ->zero; prfi.u [a1, 0]; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 917fdc98d6445d38}}
  - name: a CAS that finds something else
    given: {a2: 0x25b0d23daf098927}
    run: lr.d [a0], ->zero; casd [a1], a0, a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: 278909af3dd2b025}}
  - name: a long CAS that does
    given: {a2: 0x201575b546e7d3b1}
    run: lr.d [a0], ->zero; hl.casd [a1], a0, a2, ->u; sc.d a2, [a0], ->t
    expect: {t: [0], u: [0], memory: {0x818: b1d3e746b5751520}}
  - name: a copy out of the line
    given: {a1: 0x7c0, a2: 0x88d42080578bdd34}
    run: lr.d [a0], ->zero; dma [a0], a1; sc.d a2, [a0], ->t
    expect: {t: [0], memory: {0x818: 34dd8b578020d488}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0xeb3044d64cc4e858, a1: 0x540, x3: 0x540, memory: {0x540: 61b73c7919d79f2c}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [a1], ->a2
    expect: {a2: 0, memory: {0x540: 58e8c44cd64430eb}}
  - name: at the end of a line
    given: {a0: 0x908df28e98023171, a1: 0xa78, x3: 0xa40, memory: {0xa78: 9e5bb21e71726768}}
    run: lr.d [x3], ->zero; sc.d.aqf a0, [a1], ->a2
    expect: {a2: 0, memory: {0xa78: 713102988ef28d90}}
  - name: at the start of a page
    given: {a0: 0xbbfe2b4b542779d4, a1: 0x5000, x3: 0x5000, memory_size: 32768, memory: {0x5000: b07bad41625941dd}}
    run: lr.d [x3], ->zero; sc.d.aqrlf a0, [a1], ->a2
    expect: {a2: 0, memory: {0x5000: d47927544b2bfebb}}
  - name: at the end of a page
    given: {a0: 0x4ce3455378e503e4, a1: 0xeff8, x3: 0xefc0, memory_size: 65536, memory: {0xeff8: 325c1c0ed9d16139}}
    run: lr.d [x3], ->zero; sc.d.aqrl a0, [a1], ->a2
    expect: {a2: 0, memory: {0xeff8: e403e5785345e34c}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x20f2e0cf24cd3e3, a1: 0xff8, x3: 0xfc0, memory: {0xff8: dfdf550a7c57099a}}
    run: lr.d [x3], ->zero; sc.d.f a0, [a1], ->a2
    expect: {a2: 0, memory: {0xff8: e3d34cf20c2e0f02}}
  - name: the end of an application's memory
    given: {a0: 0x5e6af66c84fb7321, a1: 0xbf8, x3: 0xbc0, ring: 3, memory: {0xbf8: 0f6986c5fb4ea2e8}}
    run: lr.d [x3], ->zero; sc.d.rlf a0, [a1], ->a2
    expect: {a2: 0, memory: {0xbf8: 2173fb846cf66a5e}}
