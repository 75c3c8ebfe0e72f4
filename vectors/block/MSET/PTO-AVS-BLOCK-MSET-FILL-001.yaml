id: PTO-AVS-BLOCK-MSET-FILL-001
summary: "MSET: fills, long fills, outside"
instruction: MSET
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 7}
run: MSET [a0, a1, a2]
expect:
- {fault: IllegalInstruction}
- {fault: DataPage, address: 0x400}
cases:
- rule: The low byte of the value fills up to 63 bytes, at any alignment
  given: {a0: 0x401, a2: 63}
  cases:
  - name: 1 bytes
    given: {a0: 0x403, a1: 0x123c8bd3a22efe2f, a2: 1}
    expect: {memory: {0x403: 2f}}
  - name: 2 bytes
    given: {a0: 0x406, a1: 0xa62f0d1747585909, a2: 2}
    expect: {memory: {0x406: 0909}}
  - name: 3 bytes
    given: {a1: 0x7b58f1434dc9b94b, a2: 3}
    expect: {memory: {0x401: 4b4b4b}}
  - name: 4 bytes
    given: {a0: 0x404, a1: 0x384409a9629845d5, a2: 4}
    expect: {memory: {0x404: d5d5d5d5}}
  - name: 5 bytes
    given: {a0: 0x407, a1: 0x1020694f5632367f, a2: 5}
    expect: {memory: {0x407: 7f7f7f7f7f}}
  - name: 6 bytes
    given: {a0: 0x402, a1: 0x71e0be5e92809ca7, a2: 6}
    expect: {memory: {0x402: a7a7a7a7a7a7}}
  - name: 7 bytes
    given: {a0: 0x405, a1: 0xc889d792cf51bf31, a2: 7}
    expect: {memory: {0x405: 31313131313131}}
  - name: 8 bytes
    given: {a0: 0x400, a1: 0x2d70865e17033d5f, a2: 8}
    expect: {memory: {0x400: 5f5f5f5f5f5f5f5f}}
  - name: 9 bytes
    given: {a0: 0x403, a1: 0x39546fe4399b56a1, a2: 9}
    expect: {memory: {0x403: a1a1a1a1a1a1a1a1 a1}}
  - name: 10 bytes
    given: {a0: 0x406, a1: 0xb36548fe4ff958d5, a2: 10}
    expect: {memory: {0x406: d5d5d5d5d5d5d5d5 d5d5}}
  - name: 11 bytes
    given: {a1: 0xb7c2ee1eddedfe7d, a2: 11}
    expect: {memory: {0x401: 7d7d7d7d7d7d7d7d 7d7d7d}}
  - name: 12 bytes
    given: {a0: 0x404, a1: 0x722a0c1d4f8e9cf, a2: 12}
    expect: {memory: {0x404: cfcfcfcfcfcfcfcf cfcfcfcf}}
  - name: 13 bytes
    given: {a0: 0x407, a1: 0x794914f29773d861, a2: 13}
    expect: {memory: {0x407: 6161616161616161 6161616161}}
  - name: 14 bytes
    given: {a0: 0x402, a1: 0x485727a5f6236aa9, a2: 14}
    expect: {memory: {0x402: a9a9a9a9a9a9a9a9 a9a9a9a9a9a9}}
  - name: 15 bytes
    given: {a0: 0x405, a1: 0x55cc498dd051e313, a2: 15}
    expect: {memory: {0x405: 1313131313131313 13131313131313}}
  - name: 16 bytes
    given: {a0: 0x400, a1: 0x87be9eda1a5cea79, a2: 16}
    expect: {memory: {0x400: 7979797979797979 7979797979797979}}
  - name: 17 bytes
    given: {a0: 0x403, a1: 0x419e7c6e1d167ea1, a2: 17}
    expect: {memory: {0x403: a1a1a1a1a1a1a1a1 a1a1a1a1a1a1a1a1 a1}}
  - name: 18 bytes
    given: {a0: 0x406, a1: 0x26366bc293b2845, a2: 18}
    expect: {memory: {0x406: 4545454545454545 4545454545454545 4545}}
  - name: 19 bytes
    given: {a1: 0xc93a4a2bf8f142bb, a2: 19}
    expect: {memory: {0x401: bbbbbbbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbb}}
  - name: 20 bytes
    given: {a0: 0x404, a1: 0xb7447fce33d92115, a2: 20}
    expect: {memory: {0x404: 1515151515151515 1515151515151515 15151515}}
  - name: 21 bytes
    given: {a0: 0x407, a1: 0x2b332178caab9cf9, a2: 21}
    expect: {memory: {0x407: f9f9f9f9f9f9f9f9 f9f9f9f9f9f9f9f9 f9f9f9f9f9}}
  - name: 22 bytes
    given: {a0: 0x402, a1: 0xd24357c6e3353e9d, a2: 22}
    expect: {memory: {0x402: 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d9d9d 9d9d9d9d9d9d}}
  - name: 23 bytes
    given: {a0: 0x405, a1: 0x5a5031bafb6c8571, a2: 23}
    expect: {memory: {0x405: 7171717171717171 7171717171717171 71717171717171}}
  - name: 24 bytes
    given: {a0: 0x400, a1: 0xd1db139f75252f6b, a2: 24}
    expect: {memory: {0x400: (6b)*24}}
  - name: 25 bytes
    given: {a0: 0x403, a1: 0x507b0c8f1fd19831, a2: 25}
    expect: {memory: {0x403: (31)*25}}
  - name: 26 bytes
    given: {a0: 0x406, a1: 0x34df0cde4aba6c59, a2: 26}
    expect: {memory: {0x406: (59)*26}}
  - name: 27 bytes
    given: {a1: 0xd2dc96d8bc9c010d, a2: 27}
    expect: {memory: {0x401: (0d)*27}}
  - name: 28 bytes
    given: {a0: 0x404, a1: 0xea6540cb6e4d2a49, a2: 28}
    expect: {memory: {0x404: (49)*28}}
  - name: 29 bytes
    given: {a0: 0x407, a1: 0xf1caad23b8c44103, a2: 29}
    expect: {memory: {0x407: (03)*29}}
  - name: 30 bytes
    given: {a0: 0x402, a1: 0xe60ae009e97c0c39, a2: 30}
    expect: {memory: {0x402: (39)*30}}
  - name: 31 bytes
    given: {a0: 0x405, a1: 0x4347c508d4e38bcb, a2: 31}
    expect: {memory: {0x405: (cb)*31}}
  - name: 32 bytes
    given: {a0: 0x400, a1: 0x7b01b561d5f62f75, a2: 32}
    expect: {memory: {0x400: (75)*32}}
  - name: 33 bytes
    given: {a0: 0x403, a1: 0xafa501ca04966a39, a2: 33}
    expect: {memory: {0x403: (39)*33}}
  - name: 34 bytes
    given: {a0: 0x406, a1: 0x64356a6331d80de5, a2: 34}
    expect: {memory: {0x406: (e5)*34}}
  - name: 35 bytes
    given: {a1: 0x3cd7ebb43367130d, a2: 35}
    expect: {memory: {0x401: (0d)*35}}
  - name: 36 bytes
    given: {a0: 0x404, a1: 0x6986acc5c510afc7, a2: 36}
    expect: {memory: {0x404: (c7)*36}}
  - name: 37 bytes
    given: {a0: 0x407, a1: 0x4b462f0fe17c949b, a2: 37}
    expect: {memory: {0x407: (9b)*37}}
  - name: 38 bytes
    given: {a0: 0x402, a1: 0x68c05a21ed9cc689, a2: 38}
    expect: {memory: {0x402: (89)*38}}
  - name: 39 bytes
    given: {a0: 0x405, a1: 0x782c83d52f891695, a2: 39}
    expect: {memory: {0x405: (95)*39}}
  - name: 40 bytes
    given: {a0: 0x400, a1: 0x2105cad4f982afbd, a2: 40}
    expect: {memory: {0x400: (bd)*40}}
  - name: 41 bytes
    given: {a0: 0x403, a1: 0x82df566ffd235e55, a2: 41}
    expect: {memory: {0x403: (55)*41}}
  - name: 42 bytes
    given: {a0: 0x406, a1: 0xbe3b1d8e9e8fe65, a2: 42}
    expect: {memory: {0x406: (65)*42}}
  - name: 43 bytes
    given: {a1: 0x9e1fdb285fcff337, a2: 43}
    expect: {memory: {0x401: (37)*43}}
  - name: 44 bytes
    given: {a0: 0x404, a1: 0x35bd1af7c32646fd, a2: 44}
    expect: {memory: {0x404: (fd)*44}}
  - name: 45 bytes
    given: {a0: 0x407, a1: 0x87ef29394765c1d7, a2: 45}
    expect: {memory: {0x407: (d7)*45}}
  - name: 46 bytes
    given: {a0: 0x402, a1: 0xfb1ecc7118bcd1c9, a2: 46}
    expect: {memory: {0x402: (c9)*46}}
  - name: 47 bytes
    given: {a0: 0x405, a1: 0x1483c29152724def, a2: 47}
    expect: {memory: {0x405: (ef)*47}}
  - name: 48 bytes
    given: {a0: 0x400, a1: 0x97af0c714d257ed, a2: 48}
    expect: {memory: {0x400: (ed)*48}}
  - name: 49 bytes
    given: {a0: 0x403, a1: 0x9a8cafdc42b7e6e7, a2: 49}
    expect: {memory: {0x403: (e7)*49}}
  - name: 50 bytes
    given: {a0: 0x406, a1: 0x3c8751a09e46856f, a2: 50}
    expect: {memory: {0x406: (6f)*50}}
  - name: 51 bytes
    given: {a1: 0x77cca44c3f27b9f1, a2: 51}
    expect: {memory: {0x401: (f1)*51}}
  - name: 52 bytes
    given: {a0: 0x404, a1: 0x9a236ce48bcf48a7, a2: 52}
    expect: {memory: {0x404: (a7)*52}}
  - name: 53 bytes
    given: {a0: 0x407, a1: 0x392c5eb3227a3155, a2: 53}
    expect: {memory: {0x407: (55)*53}}
  - name: 54 bytes
    given: {a0: 0x402, a1: 0xa6a4bc3102108f6f, a2: 54}
    expect: {memory: {0x402: (6f)*54}}
  - name: 55 bytes
    given: {a0: 0x405, a1: 0x6cc9190c5f87da6b, a2: 55}
    expect: {memory: {0x405: (6b)*55}}
  - name: 56 bytes
    given: {a0: 0x400, a1: 0xccd00d437c088dd1, a2: 56}
    expect: {memory: {0x400: (d1)*56}}
  - name: 57 bytes
    given: {a0: 0x403, a1: 0xdb68c2eb81123101, a2: 57}
    expect: {memory: {0x403: (01)*57}}
  - name: 58 bytes
    given: {a0: 0x406, a1: 0x19f760dcb9cd9aa3, a2: 58}
    expect: {memory: {0x406: (a3)*58}}
  - name: 59 bytes
    given: {a1: 0xcf6f00f3e868dc61, a2: 59}
    expect: {memory: {0x401: (61)*59}}
  - name: 60 bytes
    given: {a0: 0x404, a1: 0x69704a13cdbc5693, a2: 60}
    expect: {memory: {0x404: (93)*60}}
  - name: 61 bytes
    given: {a0: 0x407, a1: 0x28c6523662bb6941, a2: 61}
    expect: {memory: {0x407: (41)*61}}
  - name: 62 bytes
    given: {a0: 0x402, a1: 0x88f437884998b893, a2: 62}
    expect: {memory: {0x402: (93)*62}}
  - name: 63 bytes
    given: {a0: 0x405, a1: 0x77da35fe49796851}
    expect: {memory: {0x405: (51)*63}}
  - name: 2 bytes from 1 before a line
    given: {a0: 0x43f, a1: 0x1ee9a8668143bd8b, a2: 2}
    expect: {memory: {0x43f: 8b8b}}
  - name: 2 bytes from 1 before a page
    given: {a0: 0xfff, a1: 0xc93046791a84905b, a2: 2, memory_size: 8192}
    expect: {memory: {0xfff: 5b5b}}
  - name: 63 bytes from 5 before a line
    given: {a0: 0x43b, a1: 0xc138bc308405380d}
    expect: {memory: {0x43b: (0d)*63}}
  - name: 63 bytes from 5 before a page
    given: {a0: 0xffb, a1: 0xb82fda8b00e6abd7, memory_size: 8192}
    expect: {memory: {0xffb: (d7)*63}}
  - name: 40 bytes from 32 before a line
    given: {a0: 0x420, a1: 0x8bf7a9563cbcd7b1, a2: 40}
    expect: {memory: {0x420: (b1)*40}}
  - name: 40 bytes from 32 before a page
    given: {a0: 0xfe0, a1: 0xae50ec2b6a51a4ff, a2: 40, memory_size: 8192}
    expect: {memory: {0xfe0: (ff)*40}}
  - name: 63 bytes from 62 before a line
    given: {a0: 0x402, a1: 0x27d0dbac855549a7}
    expect: {memory: {0x402: (a7)*63}}
  - name: 63 bytes from 62 before a page
    given: {a0: 0xfc2, a1: 0x6996101e4f901ee5, memory_size: 8192}
    expect: {memory: {0xfc2: (e5)*63}}
  - name: across the edge of 64 KiB
    given: {a0: 0xfff5, a1: 0x18fe23a1e2ca6783, a2: 23, memory_size: 131072}
    expect: {memory: {0xfff5: 8383838383838383 8383838383838383 83838383838383}}
  - name: with 0x100
    given: {a1: 0x100, a2: 3, memory: {0x400: 5f22ac8ee9}}
    expect: {memory: {0x401: 000000}}
  - name: with 0xff
    given: {a1: 0xff, a2: 3, memory: {0x400: c157e30dc9}}
    expect: {memory: {0x401: ffffff}}
- rule: No bytes touch no address
  cases:
  - name: 0 bytes
    given: {a0: -1, a1: 0x5ac7b3b1f35d648b}
    expect: {}
- rule: Its stores drop a reservation
  given: {a0: 0x43f, a2: 2}
  cases:
  - name: its first line reserved
    given: {a1: 0xd0ab54798e3bf223}
    run: addi zero, 0x400, ->s0; lr.d [s0], ->s1; MSET [a0, a1, a2]; sc.d a2, [s0], ->s2
    expect: {s0: 0x400, s2: 1, memory: {0x43f: 2323}}
  - name: its last line reserved
    given: {a1: 0xba95a1ef837f3f4f}
    run: addi zero, 0x440, ->s0; lr.d [s0], ->s1; MSET [a0, a1, a2]; sc.d a2, [s0], ->s2
    expect: {s0: 0x440, s2: 1, memory: {0x43f: 4f4f}}
- rule: More than 63 bytes is illegal, or else all are filled (E39)
  breaks: fill-within-limit
  given: {a2: 64}
  cases:
  - name: 0x40 bytes
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*64}}
  - name: 0x41 bytes
    given: {a2: 65}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*65}}
  - name: 0x81 bytes
    given: {a2: 0x81}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*129}}
  - name: 0x101 bytes
    given: {a2: 0x101}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*257}}
  - name: 0x201 bytes
    given: {a2: 0x201}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*513}}
  - name: 0x401 bytes
    given: {a2: 0x401}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*1025}}
  - name: 0x801 bytes
    given: {a2: 0x801}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*2049}}
  - name: 0x1001 bytes
    given: {a2: 0x1001}
  - name: 0x2001 bytes
    given: {a2: 0x2001}
  - name: 0x4001 bytes
    given: {a2: 0x4001}
  - name: 0x8001 bytes
    given: {a2: 0x8001}
  - name: 0x10001 bytes
    given: {a2: 0x10001}
  - name: 0x20001 bytes
    given: {a2: 0x20001}
  - name: 0x40001 bytes
    given: {a2: 0x40001}
  - name: 0x80001 bytes
    given: {a2: 0x80001}
  - name: 0x100001 bytes
    given: {a2: 0x100001}
  - name: 0x200001 bytes
    given: {a2: 0x200001}
  - name: 0x400001 bytes
    given: {a2: 0x400001}
  - name: 0x800001 bytes
    given: {a2: 0x800001}
  - name: 0x1000001 bytes
    given: {a2: 0x1000001}
  - name: 0x2000001 bytes
    given: {a2: 0x2000001}
  - name: 0x4000001 bytes
    given: {a2: 0x4000001}
  - name: 0x8000001 bytes
    given: {a2: 0x8000001}
  - name: 0x10000001 bytes
    given: {a2: 0x10000001}
  - name: 0x20000001 bytes
    given: {a2: 0x20000001}
  - name: 0x40000001 bytes
    given: {a2: 0x40000001}
  - name: 0x80000001 bytes
    given: {a2: 0x80000001}
  - name: 0x100000001 bytes
    given: {a2: 0x100000001}
  - name: 0x200000001 bytes
    given: {a2: 0x200000001}
  - name: 0x400000001 bytes
    given: {a2: 0x400000001}
  - name: 0x800000001 bytes
    given: {a2: 0x800000001}
  - name: 0x1000000001 bytes
    given: {a2: 0x1000000001}
  - name: 0x2000000001 bytes
    given: {a2: 0x2000000001}
  - name: 0x4000000001 bytes
    given: {a2: 0x4000000001}
  - name: 0x8000000001 bytes
    given: {a2: 0x8000000001}
  - name: 0x10000000001 bytes
    given: {a2: 0x10000000001}
  - name: 0x20000000001 bytes
    given: {a2: 0x20000000001}
  - name: 0x40000000001 bytes
    given: {a2: 0x40000000001}
  - name: 0x80000000001 bytes
    given: {a2: 0x80000000001}
  - name: 0x100000000001 bytes
    given: {a2: 0x100000000001}
  - name: 0x200000000001 bytes
    given: {a2: 0x200000000001}
  - name: 0x400000000001 bytes
    given: {a2: 0x400000000001}
  - name: 0x800000000001 bytes
    given: {a2: 0x800000000001}
  - name: 0x1000000000001 bytes
    given: {a2: 0x1000000000001}
  - name: 0x2000000000001 bytes
    given: {a2: 0x2000000000001}
  - name: 0x4000000000001 bytes
    given: {a2: 0x4000000000001}
  - name: 0x8000000000001 bytes
    given: {a2: 0x8000000000001}
  - name: 0x10000000000001 bytes
    given: {a2: 0x10000000000001}
  - name: 0x20000000000001 bytes
    given: {a2: 0x20000000000001}
  - name: 0x40000000000001 bytes
    given: {a2: 0x40000000000001}
  - name: 0x80000000000001 bytes
    given: {a2: 0x80000000000001}
  - name: 0x100000000000001 bytes
    given: {a2: 0x100000000000001}
  - name: 0x200000000000001 bytes
    given: {a2: 0x200000000000001}
  - name: 0x400000000000001 bytes
    given: {a2: 0x400000000000001}
  - name: 0x800000000000001 bytes
    given: {a2: 0x800000000000001}
  - name: 0x1000000000000001 bytes
    given: {a2: 0x1000000000000001}
  - name: 0x2000000000000001 bytes
    given: {a2: 0x2000000000000001}
  - name: 0x4000000000000001 bytes
    given: {a2: 0x4000000000000001}
  - name: 0x8000000000000001 bytes
    given: {a2: 0x8000000000000001}
  - name: across two pages
    given: {a0: 0xffd, a1: 0xc887c3cb42799fe9, a2: 0x104d, memory_size: 16384}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0xffd: (e9)*4173}}
  - name: which outranks a page fault
    given: {a0: 0x1000, a1: 0x62eef1836987a57b}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x1000}
- rule: If any byte is outside memory, none is written
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a2: 1}
  cases:
  - name: the last byte
    given: {a0: 0xff0, a1: 0x4c44ef084c668acd, a2: 17}
    expect: {fault: DataPage, address: 0xff0}
  - name: an address over 32 bits
    given: {a0: 0x100000400, a1: 0x707be9bb47e90833}
    expect: {fault: DataPage, address: 0x100000400}
  - name: the last address
    given: {a0: -1, a1: 0x4f5a1894160fee2d}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: beyond ring 2
    given: {a0: 0xbff, a1: 0xdb683b93ced021d7, a2: 2, ring: 2}
    expect: {fault: DataPage, address: 0xbff, ring: 1}
