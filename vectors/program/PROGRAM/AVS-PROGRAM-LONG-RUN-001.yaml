id: AVS-PROGRAM-LONG-RUN-001
summary: "PROGRAM: long runs"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Nothing is lost, repeated or mixed up when a long run fills what holds it
expect: {a0: 0x948, a1: 4, a2: 3, a3: 2, a4: 1, t: [4, 3, 2, 1], u: [4, 3, 2, 1]}
cases:
- name: stores, and loads of them
  given: {a0: 0x400, a2: 1, a3: 2, a4: 3, a5: 4, a6: 5, a7: 6, s0: 7, s1: 8, s2: 9, s3: 10, s4: 11}
  run: |
    C.BSTART.STD FALL
    sbi a2, [a0, 0]
    sbi a3, [a0, 1]
    sbi a4, [a0, 2]
    sbi a5, [a0, 3]
    sbi a6, [a0, 4]
    sbi a7, [a0, 5]
    sbi s0, [a0, 6]
    sbi s1, [a0, 7]
    sbi s2, [a0, 8]
    sbi s3, [a0, 9]
    sbi s4, [a0, 10]
    sbi a2, [a0, 11]
    sbi a3, [a0, 12]
    sbi a4, [a0, 13]
    sbi a5, [a0, 14]
    sbi a6, [a0, 15]
    sbi a7, [a0, 16]
    sbi s0, [a0, 17]
    sbi s1, [a0, 18]
    sbi s2, [a0, 19]
    sbi s3, [a0, 20]
    sbi s4, [a0, 21]
    sbi a2, [a0, 22]
    sbi a3, [a0, 23]
    sbi a4, [a0, 24]
    sbi a5, [a0, 25]
    sbi a6, [a0, 26]
    sbi a7, [a0, 27]
    sbi s0, [a0, 28]
    sbi s1, [a0, 29]
    sbi s2, [a0, 30]
    sbi s3, [a0, 31]
    sbi s4, [a0, 32]
    sbi a2, [a0, 33]
    sbi a3, [a0, 34]
    sbi a4, [a0, 35]
    sbi a5, [a0, 36]
    sbi a6, [a0, 37]
    sbi a7, [a0, 38]
    sbi s0, [a0, 39]
    sbi s1, [a0, 40]
    sbi s2, [a0, 41]
    sbi s3, [a0, 42]
    sbi s4, [a0, 43]
    sbi a2, [a0, 44]
    sbi a3, [a0, 45]
    sbi a4, [a0, 46]
    sbi a5, [a0, 47]
    sbi a6, [a0, 48]
    sbi a7, [a0, 49]
    sbi s0, [a0, 50]
    sbi s1, [a0, 51]
    sbi s2, [a0, 52]
    sbi s3, [a0, 53]
    sbi s4, [a0, 54]
    sbi a2, [a0, 55]
    sbi a3, [a0, 56]
    sbi a4, [a0, 57]
    sbi a5, [a0, 58]
    sbi a6, [a0, 59]
    sbi a7, [a0, 60]
    sbi s0, [a0, 61]
    sbi s1, [a0, 62]
    sbi s2, [a0, 63]
    sbi s3, [a0, 64]
    sbi s4, [a0, 65]
    sbi a2, [a0, 66]
    sbi a3, [a0, 67]
    sbi a4, [a0, 68]
    sbi a5, [a0, 69]
    sbi a6, [a0, 70]
    sbi a7, [a0, 71]
    sbi s0, [a0, 72]
    sbi s1, [a0, 73]
    sbi s2, [a0, 74]
    sbi s3, [a0, 75]
    sbi s4, [a0, 76]
    sbi a2, [a0, 77]
    sbi a3, [a0, 78]
    sbi a4, [a0, 79]
    sbi a5, [a0, 80]
    sbi a6, [a0, 81]
    sbi a7, [a0, 82]
    sbi s0, [a0, 83]
    sbi s1, [a0, 84]
    sbi s2, [a0, 85]
    sbi s3, [a0, 86]
    sbi s4, [a0, 87]
    sbi a2, [a0, 88]
    sbi a3, [a0, 89]
    sbi a4, [a0, 90]
    sbi a5, [a0, 91]
    sbi a6, [a0, 92]
    sbi a7, [a0, 93]
    sbi s0, [a0, 94]
    sbi s1, [a0, 95]
    sbi s2, [a0, 96]
    sbi s3, [a0, 97]
    sbi s4, [a0, 98]
    sbi a2, [a0, 99]
    sbi a3, [a0, 100]
    sbi a4, [a0, 101]
    sbi a5, [a0, 102]
    sbi a6, [a0, 103]
    sbi a7, [a0, 104]
    sbi s0, [a0, 105]
    sbi s1, [a0, 106]
    sbi s2, [a0, 107]
    sbi s3, [a0, 108]
    sbi s4, [a0, 109]
    sbi a2, [a0, 110]
    sbi a3, [a0, 111]
    sbi a4, [a0, 112]
    sbi a5, [a0, 113]
    sbi a6, [a0, 114]
    sbi a7, [a0, 115]
    sbi s0, [a0, 116]
    sbi s1, [a0, 117]
    sbi s2, [a0, 118]
    sbi s3, [a0, 119]
    sbi s4, [a0, 120]
    sbi a2, [a0, 121]
    sbi a3, [a0, 122]
    sbi a4, [a0, 123]
    sbi a5, [a0, 124]
    sbi a6, [a0, 125]
    sbi a7, [a0, 126]
    sbi s0, [a0, 127]
    sbi s1, [a0, 128]
    sbi s2, [a0, 129]
    sbi s3, [a0, 130]
    sbi s4, [a0, 131]
    sbi a2, [a0, 132]
    sbi a3, [a0, 133]
    sbi a4, [a0, 134]
    sbi a5, [a0, 135]
    sbi a6, [a0, 136]
    sbi a7, [a0, 137]
    sbi s0, [a0, 138]
    sbi s1, [a0, 139]
    sbi s2, [a0, 140]
    sbi s3, [a0, 141]
    sbi s4, [a0, 142]
    sbi a2, [a0, 143]
    sbi a3, [a0, 144]
    sbi a4, [a0, 145]
    sbi a5, [a0, 146]
    sbi a6, [a0, 147]
    sbi a7, [a0, 148]
    sbi s0, [a0, 149]
    sbi s1, [a0, 150]
    sbi s2, [a0, 151]
    sbi s3, [a0, 152]
    sbi s4, [a0, 153]
    sbi a2, [a0, 154]
    sbi a3, [a0, 155]
    sbi a4, [a0, 156]
    sbi a5, [a0, 157]
    sbi a6, [a0, 158]
    sbi a7, [a0, 159]
    sbi s0, [a0, 160]
    sbi s1, [a0, 161]
    sbi s2, [a0, 162]
    sbi s3, [a0, 163]
    sbi s4, [a0, 164]
    sbi a2, [a0, 165]
    sbi a3, [a0, 166]
    sbi a4, [a0, 167]
    sbi a5, [a0, 168]
    sbi a6, [a0, 169]
    sbi a7, [a0, 170]
    sbi s0, [a0, 171]
    sbi s1, [a0, 172]
    sbi s2, [a0, 173]
    sbi s3, [a0, 174]
    sbi s4, [a0, 175]
    sbi a2, [a0, 176]
    sbi a3, [a0, 177]
    sbi a4, [a0, 178]
    sbi a5, [a0, 179]
    sbi a6, [a0, 180]
    sbi a7, [a0, 181]
    sbi s0, [a0, 182]
    sbi s1, [a0, 183]
    sbi s2, [a0, 184]
    sbi s3, [a0, 185]
    sbi s4, [a0, 186]
    sbi a2, [a0, 187]
    sbi a3, [a0, 188]
    sbi a4, [a0, 189]
    sbi a5, [a0, 190]
    sbi a6, [a0, 191]
    sbi a7, [a0, 192]
    sbi s0, [a0, 193]
    sbi s1, [a0, 194]
    sbi s2, [a0, 195]
    sbi s3, [a0, 196]
    sbi s4, [a0, 197]
    sbi a2, [a0, 198]
    sbi a3, [a0, 199]
    sbi a4, [a0, 200]
    sbi a5, [a0, 201]
    sbi a6, [a0, 202]
    sbi a7, [a0, 203]
    sbi s0, [a0, 204]
    sbi s1, [a0, 205]
    sbi s2, [a0, 206]
    sbi s3, [a0, 207]
    sbi s4, [a0, 208]
    sbi a2, [a0, 209]
    sbi a3, [a0, 210]
    sbi a4, [a0, 211]
    sbi a5, [a0, 212]
    sbi a6, [a0, 213]
    sbi a7, [a0, 214]
    sbi s0, [a0, 215]
    sbi s1, [a0, 216]
    sbi s2, [a0, 217]
    sbi s3, [a0, 218]
    sbi s4, [a0, 219]
    sbi a2, [a0, 220]
    sbi a3, [a0, 221]
    sbi a4, [a0, 222]
    sbi a5, [a0, 223]
    sbi a6, [a0, 224]
    sbi a7, [a0, 225]
    sbi s0, [a0, 226]
    sbi s1, [a0, 227]
    sbi s2, [a0, 228]
    sbi s3, [a0, 229]
    sbi s4, [a0, 230]
    sbi a2, [a0, 231]
    sbi a3, [a0, 232]
    sbi a4, [a0, 233]
    sbi a5, [a0, 234]
    sbi a6, [a0, 235]
    sbi a7, [a0, 236]
    sbi s0, [a0, 237]
    sbi s1, [a0, 238]
    sbi s2, [a0, 239]
    sbi s3, [a0, 240]
    sbi s4, [a0, 241]
    sbi a2, [a0, 242]
    sbi a3, [a0, 243]
    sbi a4, [a0, 244]
    sbi a5, [a0, 245]
    sbi a6, [a0, 246]
    sbi a7, [a0, 247]
    sbi s0, [a0, 248]
    sbi s1, [a0, 249]
    sbi s2, [a0, 250]
    sbi s3, [a0, 251]
    sbi s4, [a0, 252]
    sbi a2, [a0, 253]
    sbi a3, [a0, 254]
    sbi a4, [a0, 255]
    sbi a5, [a0, 0x100]
    sbi a6, [a0, 0x101]
    sbi a7, [a0, 0x102]
    sbi s0, [a0, 0x103]
    sbi s1, [a0, 0x104]
    sbi s2, [a0, 0x105]
    sbi s3, [a0, 0x106]
    sbi s4, [a0, 0x107]
    ldi [a0, 32], ->ra
    add a1, ra, ->a1
    ldi [a0, 31], ->ra
    add a1, ra, ->a1
    ldi [a0, 30], ->ra
    add a1, ra, ->a1
    ldi [a0, 29], ->ra
    add a1, ra, ->a1
    ldi [a0, 28], ->ra
    add a1, ra, ->a1
    ldi [a0, 27], ->ra
    add a1, ra, ->a1
    ldi [a0, 26], ->ra
    add a1, ra, ->a1
    ldi [a0, 25], ->ra
    add a1, ra, ->a1
    ldi [a0, 24], ->ra
    add a1, ra, ->a1
    ldi [a0, 23], ->ra
    add a1, ra, ->a1
    ldi [a0, 22], ->ra
    add a1, ra, ->a1
    ldi [a0, 21], ->ra
    add a1, ra, ->a1
    ldi [a0, 20], ->ra
    add a1, ra, ->a1
    ldi [a0, 19], ->ra
    add a1, ra, ->a1
    ldi [a0, 18], ->ra
    add a1, ra, ->a1
    ldi [a0, 17], ->ra
    add a1, ra, ->a1
    ldi [a0, 16], ->ra
    add a1, ra, ->a1
    ldi [a0, 15], ->ra
    add a1, ra, ->a1
    ldi [a0, 14], ->ra
    add a1, ra, ->a1
    ldi [a0, 13], ->ra
    add a1, ra, ->a1
    ldi [a0, 12], ->ra
    add a1, ra, ->a1
    ldi [a0, 11], ->ra
    add a1, ra, ->a1
    ldi [a0, 10], ->ra
    add a1, ra, ->a1
    ldi [a0, 9], ->ra
    add a1, ra, ->a1
    ldi [a0, 8], ->ra
    add a1, ra, ->a1
    ldi [a0, 7], ->ra
    add a1, ra, ->a1
    ldi [a0, 6], ->ra
    add a1, ra, ->a1
    ldi [a0, 5], ->ra
    add a1, ra, ->a1
    ldi [a0, 4], ->ra
    add a1, ra, ->a1
    ldi [a0, 3], ->ra
    add a1, ra, ->a1
    ldi [a0, 2], ->ra
    add a1, ra, ->a1
    ldi [a0, 1], ->ra
    add a1, ra, ->a1
    ldi [a0, 0], ->ra
    add a1, ra, ->a1
    C.BSTOP
  expect: {a1: 0xc6c6c6c6c6c6c6c6, ra: 0x807060504030201, memory: {0x400: (0102030405060708 090a0b)*24}}
- name: stores to many lines
  given: {a0: 0x400, a1: 1, a2: 2, a3: 3, memory_size: 32768}
  run: |
    C.BSTART.STD FALL
    hl.sdi a1, [a0, 0]
    hl.sdi a2, [a0, 8]
    hl.sdi a3, [a0, 16]
    hl.sdi a1, [a0, 24]
    hl.sdi a2, [a0, 32]
    hl.sdi a3, [a0, 40]
    hl.sdi a1, [a0, 48]
    hl.sdi a2, [a0, 56]
    hl.sdi a3, [a0, 64]
    hl.sdi a1, [a0, 72]
    hl.sdi a2, [a0, 80]
    hl.sdi a3, [a0, 88]
    hl.sdi a1, [a0, 96]
    hl.sdi a2, [a0, 104]
    hl.sdi a3, [a0, 112]
    hl.sdi a1, [a0, 120]
    hl.sdi a2, [a0, 128]
    hl.sdi a3, [a0, 136]
    hl.sdi a1, [a0, 144]
    hl.sdi a2, [a0, 152]
    hl.sdi a3, [a0, 160]
    hl.sdi a1, [a0, 168]
    hl.sdi a2, [a0, 176]
    hl.sdi a3, [a0, 184]
    hl.sdi a1, [a0, 192]
    hl.sdi a2, [a0, 200]
    hl.sdi a3, [a0, 208]
    hl.sdi a1, [a0, 216]
    hl.sdi a2, [a0, 224]
    hl.sdi a3, [a0, 232]
    hl.sdi a1, [a0, 240]
    hl.sdi a2, [a0, 248]
    hl.sdi a3, [a0, 0x100]
    hl.sdi a1, [a0, 0x108]
    hl.sdi a2, [a0, 0x110]
    hl.sdi a3, [a0, 0x118]
    hl.sdi a1, [a0, 0x120]
    hl.sdi a2, [a0, 0x128]
    hl.sdi a3, [a0, 0x130]
    hl.sdi a1, [a0, 0x138]
    hl.sdi a2, [a0, 0x140]
    hl.sdi a3, [a0, 0x148]
    hl.sdi a1, [a0, 0x150]
    hl.sdi a2, [a0, 0x158]
    hl.sdi a3, [a0, 0x160]
    hl.sdi a1, [a0, 0x168]
    hl.sdi a2, [a0, 0x170]
    hl.sdi a3, [a0, 0x178]
    hl.sdi a1, [a0, 0x180]
    hl.sdi a2, [a0, 0x188]
    hl.sdi a3, [a0, 0x190]
    hl.sdi a1, [a0, 0x198]
    hl.sdi a2, [a0, 0x1a0]
    hl.sdi a3, [a0, 0x1a8]
    hl.sdi a1, [a0, 0x1b0]
    hl.sdi a2, [a0, 0x1b8]
    hl.sdi a3, [a0, 0x1c0]
    hl.sdi a1, [a0, 0x1c8]
    hl.sdi a2, [a0, 0x1d0]
    hl.sdi a3, [a0, 0x1d8]
    hl.sdi a1, [a0, 0x1e0]
    hl.sdi a2, [a0, 0x1e8]
    hl.sdi a3, [a0, 0x1f0]
    hl.sdi a1, [a0, 0x1f8]
    hl.sdi a2, [a0, 0x200]
    hl.sdi a3, [a0, 0x208]
    hl.sdi a1, [a0, 0x210]
    hl.sdi a2, [a0, 0x218]
    hl.sdi a3, [a0, 0x220]
    hl.sdi a1, [a0, 0x228]
    hl.sdi a2, [a0, 0x230]
    hl.sdi a3, [a0, 0x238]
    hl.sdi a1, [a0, 0x240]
    hl.sdi a2, [a0, 0x248]
    hl.sdi a3, [a0, 0x250]
    hl.sdi a1, [a0, 0x258]
    hl.sdi a2, [a0, 0x260]
    hl.sdi a3, [a0, 0x268]
    hl.sdi a1, [a0, 0x270]
    hl.sdi a2, [a0, 0x278]
    hl.sdi a3, [a0, 0x280]
    hl.sdi a1, [a0, 0x288]
    hl.sdi a2, [a0, 0x290]
    hl.sdi a3, [a0, 0x298]
    hl.sdi a1, [a0, 0x2a0]
    hl.sdi a2, [a0, 0x2a8]
    hl.sdi a3, [a0, 0x2b0]
    hl.sdi a1, [a0, 0x2b8]
    hl.sdi a2, [a0, 0x2c0]
    hl.sdi a3, [a0, 0x2c8]
    hl.sdi a1, [a0, 0x2d0]
    hl.sdi a2, [a0, 0x2d8]
    hl.sdi a3, [a0, 0x2e0]
    hl.sdi a1, [a0, 0x2e8]
    hl.sdi a2, [a0, 0x2f0]
    hl.sdi a3, [a0, 0x2f8]
    hl.sdi a1, [a0, 0x300]
    hl.sdi a2, [a0, 0x308]
    hl.sdi a3, [a0, 0x310]
    hl.sdi a1, [a0, 0x318]
    hl.sdi a2, [a0, 0x320]
    hl.sdi a3, [a0, 0x328]
    hl.sdi a1, [a0, 0x330]
    hl.sdi a2, [a0, 0x338]
    hl.sdi a3, [a0, 0x340]
    hl.sdi a1, [a0, 0x348]
    hl.sdi a2, [a0, 0x350]
    hl.sdi a3, [a0, 0x358]
    hl.sdi a1, [a0, 0x360]
    hl.sdi a2, [a0, 0x368]
    hl.sdi a3, [a0, 0x370]
    hl.sdi a1, [a0, 0x378]
    hl.sdi a2, [a0, 0x380]
    hl.sdi a3, [a0, 0x388]
    hl.sdi a1, [a0, 0x390]
    hl.sdi a2, [a0, 0x398]
    hl.sdi a3, [a0, 0x3a0]
    hl.sdi a1, [a0, 0x3a8]
    hl.sdi a2, [a0, 0x3b0]
    hl.sdi a3, [a0, 0x3b8]
    hl.sdi a1, [a0, 0x3c0]
    hl.sdi a2, [a0, 0x3c8]
    hl.sdi a3, [a0, 0x3d0]
    hl.sdi a1, [a0, 0x3d8]
    hl.sdi a2, [a0, 0x3e0]
    hl.sdi a3, [a0, 0x3e8]
    hl.sdi a1, [a0, 0x3f0]
    hl.sdi a2, [a0, 0x3f8]
    hl.sdi a3, [a0, 0x400]
    hl.sdi a1, [a0, 0x408]
    hl.sdi a2, [a0, 0x410]
    hl.sdi a3, [a0, 0x418]
    hl.sdi a1, [a0, 0x420]
    hl.sdi a2, [a0, 0x428]
    hl.sdi a3, [a0, 0x430]
    hl.sdi a1, [a0, 0x438]
    hl.sdi a2, [a0, 0x440]
    hl.sdi a3, [a0, 0x448]
    hl.sdi a1, [a0, 0x450]
    hl.sdi a2, [a0, 0x458]
    hl.sdi a3, [a0, 0x460]
    hl.sdi a1, [a0, 0x468]
    hl.sdi a2, [a0, 0x470]
    hl.sdi a3, [a0, 0x478]
    hl.sdi a1, [a0, 0x480]
    hl.sdi a2, [a0, 0x488]
    hl.sdi a3, [a0, 0x490]
    hl.sdi a1, [a0, 0x498]
    hl.sdi a2, [a0, 0x4a0]
    hl.sdi a3, [a0, 0x4a8]
    hl.sdi a1, [a0, 0x4b0]
    hl.sdi a2, [a0, 0x4b8]
    hl.sdi a3, [a0, 0x4c0]
    hl.sdi a1, [a0, 0x4c8]
    hl.sdi a2, [a0, 0x4d0]
    hl.sdi a3, [a0, 0x4d8]
    hl.sdi a1, [a0, 0x4e0]
    hl.sdi a2, [a0, 0x4e8]
    hl.sdi a3, [a0, 0x4f0]
    hl.sdi a1, [a0, 0x4f8]
    hl.sdi a2, [a0, 0x500]
    hl.sdi a3, [a0, 0x508]
    hl.sdi a1, [a0, 0x510]
    hl.sdi a2, [a0, 0x518]
    hl.sdi a3, [a0, 0x520]
    hl.sdi a1, [a0, 0x528]
    hl.sdi a2, [a0, 0x530]
    hl.sdi a3, [a0, 0x538]
    hl.sdi a1, [a0, 0x540]
    hl.sdi a2, [a0, 0x548]
    hl.sdi a3, [a0, 0x550]
    hl.sdi a1, [a0, 0x558]
    hl.sdi a2, [a0, 0x560]
    hl.sdi a3, [a0, 0x568]
    hl.sdi a1, [a0, 0x570]
    hl.sdi a2, [a0, 0x578]
    hl.sdi a3, [a0, 0x580]
    hl.sdi a1, [a0, 0x588]
    hl.sdi a2, [a0, 0x590]
    hl.sdi a3, [a0, 0x598]
    hl.sdi a1, [a0, 0x5a0]
    hl.sdi a2, [a0, 0x5a8]
    hl.sdi a3, [a0, 0x5b0]
    hl.sdi a1, [a0, 0x5b8]
    hl.sdi a2, [a0, 0x5c0]
    hl.sdi a3, [a0, 0x5c8]
    hl.sdi a1, [a0, 0x5d0]
    hl.sdi a2, [a0, 0x5d8]
    hl.sdi a3, [a0, 0x5e0]
    hl.sdi a1, [a0, 0x5e8]
    hl.sdi a2, [a0, 0x5f0]
    hl.sdi a3, [a0, 0x5f8]
    hl.sdi a1, [a0, 0x600]
    hl.sdi a2, [a0, 0x608]
    hl.sdi a3, [a0, 0x610]
    hl.sdi a1, [a0, 0x618]
    hl.sdi a2, [a0, 0x620]
    hl.sdi a3, [a0, 0x628]
    hl.sdi a1, [a0, 0x630]
    hl.sdi a2, [a0, 0x638]
    hl.sdi a3, [a0, 0x640]
    hl.sdi a1, [a0, 0x648]
    hl.sdi a2, [a0, 0x650]
    hl.sdi a3, [a0, 0x658]
    hl.sdi a1, [a0, 0x660]
    hl.sdi a2, [a0, 0x668]
    hl.sdi a3, [a0, 0x670]
    hl.sdi a1, [a0, 0x678]
    hl.sdi a2, [a0, 0x680]
    hl.sdi a3, [a0, 0x688]
    hl.sdi a1, [a0, 0x690]
    hl.sdi a2, [a0, 0x698]
    hl.sdi a3, [a0, 0x6a0]
    hl.sdi a1, [a0, 0x6a8]
    hl.sdi a2, [a0, 0x6b0]
    hl.sdi a3, [a0, 0x6b8]
    hl.sdi a1, [a0, 0x6c0]
    hl.sdi a2, [a0, 0x6c8]
    hl.sdi a3, [a0, 0x6d0]
    hl.sdi a1, [a0, 0x6d8]
    hl.sdi a2, [a0, 0x6e0]
    hl.sdi a3, [a0, 0x6e8]
    hl.sdi a1, [a0, 0x6f0]
    hl.sdi a2, [a0, 0x6f8]
    hl.sdi a3, [a0, 0x700]
    hl.sdi a1, [a0, 0x708]
    hl.sdi a2, [a0, 0x710]
    hl.sdi a3, [a0, 0x718]
    hl.sdi a1, [a0, 0x720]
    hl.sdi a2, [a0, 0x728]
    hl.sdi a3, [a0, 0x730]
    hl.sdi a1, [a0, 0x738]
    hl.sdi a2, [a0, 0x740]
    hl.sdi a3, [a0, 0x748]
    hl.sdi a1, [a0, 0x750]
    hl.sdi a2, [a0, 0x758]
    hl.sdi a3, [a0, 0x760]
    hl.sdi a1, [a0, 0x768]
    hl.sdi a2, [a0, 0x770]
    hl.sdi a3, [a0, 0x778]
    hl.sdi a1, [a0, 0x780]
    hl.sdi a2, [a0, 0x788]
    hl.sdi a3, [a0, 0x790]
    hl.sdi a1, [a0, 0x798]
    hl.sdi a2, [a0, 0x7a0]
    hl.sdi a3, [a0, 0x7a8]
    hl.sdi a1, [a0, 0x7b0]
    hl.sdi a2, [a0, 0x7b8]
    hl.sdi a3, [a0, 0x7c0]
    hl.sdi a1, [a0, 0x7c8]
    hl.sdi a2, [a0, 0x7d0]
    hl.sdi a3, [a0, 0x7d8]
    hl.sdi a1, [a0, 0x7e0]
    hl.sdi a2, [a0, 0x7e8]
    hl.sdi a3, [a0, 0x7f0]
    hl.sdi a1, [a0, 0x7f8]
    hl.sdi a2, [a0, 0x800]
    hl.sdi a3, [a0, 0x808]
    hl.sdi a1, [a0, 0x810]
    hl.sdi a2, [a0, 0x818]
    hl.sdi a3, [a0, 0x820]
    hl.sdi a1, [a0, 0x828]
    hl.sdi a2, [a0, 0x830]
    hl.sdi a3, [a0, 0x838]
    hl.ldi [a0, 0x838], ->a4
    hl.ldi [a0, 0x830], ->a5
    hl.ldi [a0, 0x828], ->a6
    hl.ldi [a0, 0x820], ->a7
    hl.ldi [a0, 0x818], ->s0
    hl.ldi [a0, 0x810], ->s1
    hl.ldi [a0, 0x808], ->s2
    hl.ldi [a0, 0x800], ->s3
    hl.ldi [a0, 0x7f8], ->s4
    hl.ldi [a0, 0x7f0], ->s5
    hl.ldi [a0, 0x7e8], ->s6
    hl.ldi [a0, 0x7e0], ->s7
    hl.ldi [a0, 0x7d8], ->s8
    hl.ldi [a0, 0x7d0], ->x0
    hl.ldi [a0, 0x7c8], ->x1
    hl.ldi [a0, 0x7c0], ->x2
    C.BSTOP
  expect: {a4: 3, a5: 2, a6: 1, a7: 3, s0: 2, s1: 1, s2: 3, s3: 2, s4: 1, s5: 3, s6: 2, s7: 1, s8: 3, x0: 2, x1: 1, x2: 3, memory: {0x400: (0100000000000000 (00)*56 0200000000000000 (00)*56 0300000000000000 (00)*56)*87 0100000000000000 (00)*56 0200000000000000 (00)*56 03}}
- name: stores to lines that lie 2 KiB apart
  given: {a0: 0x400, a1: 1, a2: 2, a3: 3, memory_size: 65536}
  run: |
    C.BSTART.STD FALL
    hl.sdi a1, [a0, 0]
    hl.sdi a2, [a0, 0x100]
    hl.sdi a3, [a0, 0x200]
    hl.sdi a1, [a0, 0x300]
    hl.sdi a2, [a0, 0x400]
    hl.sdi a3, [a0, 0x500]
    hl.sdi a1, [a0, 0x600]
    hl.sdi a2, [a0, 0x700]
    hl.sdi a3, [a0, 0x800]
    hl.sdi a1, [a0, 0x900]
    hl.sdi a2, [a0, 0xa00]
    hl.sdi a3, [a0, 0xb00]
    hl.sdi a1, [a0, 0xc00]
    hl.sdi a2, [a0, 0xd00]
    hl.sdi a3, [a0, 0xe00]
    hl.sdi a1, [a0, 0xf00]
    hl.sdi a2, [a0, 0x1000]
    hl.sdi a3, [a0, 0x1100]
    hl.sdi a1, [a0, 0x1200]
    hl.sdi a2, [a0, 0x1300]
    hl.sdi a3, [a0, 0x1400]
    hl.sdi a1, [a0, 0x1500]
    hl.sdi a2, [a0, 0x1600]
    hl.sdi a3, [a0, 0x1700]
    hl.sdi a1, [a0, 0x1800]
    hl.sdi a2, [a0, 0x1900]
    hl.sdi a3, [a0, 0x1a00]
    hl.sdi a1, [a0, 0x1b00]
    hl.sdi a2, [a0, 0x1c00]
    hl.sdi a3, [a0, 0x1d00]
    hl.ldi [a0, 0x1d00], ->a4
    hl.ldi [a0, 0x1c00], ->a5
    hl.ldi [a0, 0x1b00], ->a6
    hl.ldi [a0, 0x1a00], ->a7
    hl.ldi [a0, 0x1900], ->s0
    hl.ldi [a0, 0x1800], ->s1
    hl.ldi [a0, 0x1700], ->s2
    hl.ldi [a0, 0x1600], ->s3
    hl.ldi [a0, 0x1500], ->s4
    hl.ldi [a0, 0x1400], ->s5
    hl.ldi [a0, 0x1300], ->s6
    hl.ldi [a0, 0x1200], ->s7
    hl.ldi [a0, 0x1100], ->s8
    hl.ldi [a0, 0x1000], ->x0
    hl.ldi [a0, 0xf00], ->x1
    hl.ldi [a0, 0xe00], ->x2
    C.BSTOP
  expect: {a4: 3, a5: 2, a6: 1, a7: 3, s0: 2, s1: 1, s2: 3, s3: 2, s4: 1, s5: 3, s6: 2, s7: 1, s8: 3, x0: 2, x1: 1, x2: 3, memory: {0x400: 01, 0xc00: 02, 0x1400: 03, 0x1c00: 01, 0x2400: 02, 0x2c00: 03, 0x3400: 01, 0x3c00: 02, 0x4400: 03, 0x4c00: 01, 0x5400: 02, 0x5c00: 03, 0x6400: 01, 0x6c00: 02, 0x7400: 03, 0x7c00: 01, 0x8400: 02, 0x8c00: 03, 0x9400: 01, 0x9c00: 02, 0xa400: 03, 0xac00: 01, 0xb400: 02, 0xbc00: 03, 0xc400: 01, 0xcc00: 02, 0xd400: 03, 0xdc00: 01, 0xe400: 02, 0xec00: 03}}
- name: loads
  given: {a0: 0x400, memory: {0x400: 7004000000000000 b004000000000000 e804000000000000 5004000000000000 7804000000000000 c804000000000000 0805000000000000 1004000000000000 9804000000000000 f004000000000000 3804000000000000 c004000000000000 b804000000000000 0004000000000000 1805000000000000 2804000000000000 3004000000000000 f804000000000000 8804000000000000 1005000000000000 2004000000000000 0005000000000000 2005000000000000 6804000000000000 a804000000000000 4004000000000000 e004000000000000 4804000000000000 6004000000000000 0804000000000000 a004000000000000 1804000000000000 d804000000000000 9004000000000000 8004000000000000 5804000000000000 d004}}
  run: C.BSTART.STD FALL; (ldi [a0, 0], ->a0)*264; C.BSTOP
  expect: {a0: 0x4a8}
- name: sums behind a quotient
  given: {a2: 1, a3: 2, a4: 3, a5: 4, a6: 5, a7: 6, s0: 0x4000000000003039, s1: 7}
  run: |
    C.BSTART.STD FALL
    div s0, s1, ->a0
    addi a1, 1, ->a1
    addi a2, 2, ->a2
    addi a3, 3, ->a3
    addi a4, 4, ->a4
    addi a5, 5, ->a5
    addi a6, 6, ->a6
    addi a7, 7, ->a7
    addi a1, 8, ->a1
    addi a2, 9, ->a2
    addi a3, 1, ->a3
    addi a4, 2, ->a4
    addi a5, 3, ->a5
    addi a6, 4, ->a6
    addi a7, 5, ->a7
    addi a1, 6, ->a1
    addi a2, 7, ->a2
    addi a3, 8, ->a3
    addi a4, 9, ->a4
    addi a5, 1, ->a5
    addi a6, 2, ->a6
    addi a7, 3, ->a7
    addi a1, 4, ->a1
    addi a2, 5, ->a2
    addi a3, 6, ->a3
    addi a4, 7, ->a4
    addi a5, 8, ->a5
    addi a6, 9, ->a6
    addi a7, 1, ->a7
    addi a1, 2, ->a1
    addi a2, 3, ->a2
    addi a3, 4, ->a3
    addi a4, 5, ->a4
    addi a5, 6, ->a5
    addi a6, 7, ->a6
    addi a7, 8, ->a7
    addi a1, 9, ->a1
    addi a2, 1, ->a2
    addi a3, 2, ->a3
    addi a4, 3, ->a4
    addi a5, 4, ->a5
    addi a6, 5, ->a6
    addi a7, 6, ->a7
    addi a1, 7, ->a1
    addi a2, 8, ->a2
    addi a3, 9, ->a3
    addi a4, 1, ->a4
    addi a5, 2, ->a5
    addi a6, 3, ->a6
    addi a7, 4, ->a7
    addi a1, 5, ->a1
    addi a2, 6, ->a2
    addi a3, 7, ->a3
    addi a4, 8, ->a4
    addi a5, 9, ->a5
    addi a6, 1, ->a6
    addi a7, 2, ->a7
    addi a1, 3, ->a1
    addi a2, 4, ->a2
    addi a3, 5, ->a3
    addi a4, 6, ->a4
    addi a5, 7, ->a5
    addi a6, 8, ->a6
    addi a7, 9, ->a7
    addi a1, 1, ->a1
    addi a2, 2, ->a2
    addi a3, 3, ->a3
    addi a4, 4, ->a4
    addi a5, 5, ->a5
    addi a6, 6, ->a6
    addi a7, 7, ->a7
    addi a1, 8, ->a1
    addi a2, 9, ->a2
    addi a3, 1, ->a3
    addi a4, 2, ->a4
    addi a5, 3, ->a5
    addi a6, 4, ->a6
    addi a7, 5, ->a7
    addi a1, 6, ->a1
    addi a2, 7, ->a2
    addi a3, 8, ->a3
    addi a4, 9, ->a4
    addi a5, 1, ->a5
    addi a6, 2, ->a6
    addi a7, 3, ->a7
    addi a1, 4, ->a1
    addi a2, 5, ->a2
    addi a3, 6, ->a3
    addi a4, 7, ->a4
    addi a5, 8, ->a5
    addi a6, 9, ->a6
    addi a7, 1, ->a7
    addi a1, 2, ->a1
    addi a2, 3, ->a2
    addi a3, 4, ->a3
    addi a4, 5, ->a4
    addi a5, 6, ->a5
    addi a6, 7, ->a6
    addi a7, 8, ->a7
    addi a1, 9, ->a1
    addi a2, 1, ->a2
    addi a3, 2, ->a3
    addi a4, 3, ->a4
    addi a5, 4, ->a5
    addi a6, 5, ->a6
    addi a7, 6, ->a7
    addi a1, 7, ->a1
    addi a2, 8, ->a2
    addi a3, 9, ->a3
    addi a4, 1, ->a4
    addi a5, 2, ->a5
    addi a6, 3, ->a6
    addi a7, 4, ->a7
    addi a1, 5, ->a1
    addi a2, 6, ->a2
    addi a3, 7, ->a3
    addi a4, 8, ->a4
    addi a5, 9, ->a5
    addi a6, 1, ->a6
    addi a7, 2, ->a7
    addi a1, 3, ->a1
    addi a2, 4, ->a2
    addi a3, 5, ->a3
    addi a4, 6, ->a4
    addi a5, 7, ->a5
    addi a6, 8, ->a6
    addi a7, 9, ->a7
    addi a1, 1, ->a1
    addi a2, 2, ->a2
    addi a3, 3, ->a3
    addi a4, 4, ->a4
    addi a5, 5, ->a5
    addi a6, 6, ->a6
    addi a7, 7, ->a7
    addi a1, 8, ->a1
    addi a2, 9, ->a2
    addi a3, 1, ->a3
    addi a4, 2, ->a4
    addi a5, 3, ->a5
    addi a6, 4, ->a6
    addi a7, 5, ->a7
    addi a1, 6, ->a1
    addi a2, 7, ->a2
    addi a3, 8, ->a3
    addi a4, 9, ->a4
    addi a5, 1, ->a5
    addi a6, 2, ->a6
    addi a7, 3, ->a7
    addi a1, 4, ->a1
    addi a2, 5, ->a2
    addi a3, 6, ->a3
    addi a4, 7, ->a4
    addi a5, 8, ->a5
    addi a6, 9, ->a6
    addi a7, 1, ->a7
    addi a1, 2, ->a1
    addi a2, 3, ->a2
    addi a3, 4, ->a3
    addi a4, 5, ->a4
    addi a5, 6, ->a5
    addi a6, 7, ->a6
    addi a7, 8, ->a7
    addi a1, 9, ->a1
    addi a2, 1, ->a2
    addi a3, 2, ->a3
    addi a4, 3, ->a4
    addi a5, 4, ->a5
    addi a6, 5, ->a6
    addi a7, 6, ->a7
    addi a1, 7, ->a1
    addi a2, 8, ->a2
    addi a3, 9, ->a3
    addi a4, 1, ->a4
    addi a5, 2, ->a5
    addi a6, 3, ->a6
    addi a7, 4, ->a7
    addi a1, 5, ->a1
    addi a2, 6, ->a2
    addi a3, 7, ->a3
    addi a4, 8, ->a4
    addi a5, 9, ->a5
    addi a6, 1, ->a6
    addi a7, 2, ->a7
    addi a1, 3, ->a1
    addi a2, 4, ->a2
    addi a3, 5, ->a3
    addi a4, 6, ->a4
    addi a5, 7, ->a5
    addi a6, 8, ->a6
    addi a7, 9, ->a7
    addi a1, 1, ->a1
    addi a2, 2, ->a2
    addi a3, 3, ->a3
    addi a4, 4, ->a4
    addi a5, 5, ->a5
    addi a6, 6, ->a6
    addi a7, 7, ->a7
    addi a1, 8, ->a1
    addi a2, 9, ->a2
    addi a3, 1, ->a3
    addi a4, 2, ->a4
    addi a5, 3, ->a5
    addi a6, 4, ->a6
    addi a7, 5, ->a7
    addi a1, 6, ->a1
    addi a2, 7, ->a2
    addi a3, 8, ->a3
    addi a4, 9, ->a4
    addi a5, 1, ->a5
    addi a6, 2, ->a6
    addi a7, 3, ->a7
    addi a1, 4, ->a1
    addi a2, 5, ->a2
    addi a3, 6, ->a3
    addi a4, 7, ->a4
    addi a5, 8, ->a5
    addi a6, 9, ->a6
    addi a7, 1, ->a7
    addi a1, 2, ->a1
    addi a2, 3, ->a2
    addi a3, 4, ->a3
    addi a4, 5, ->a4
    addi a5, 6, ->a5
    addi a6, 7, ->a6
    addi a7, 8, ->a7
    addi a1, 9, ->a1
    addi a2, 1, ->a2
    addi a3, 2, ->a3
    addi a4, 3, ->a4
    addi a5, 4, ->a5
    addi a6, 5, ->a6
    addi a7, 6, ->a7
    addi a1, 7, ->a1
    addi a2, 8, ->a2
    addi a3, 9, ->a3
    addi a4, 1, ->a4
    addi a5, 2, ->a5
    addi a6, 3, ->a6
    addi a7, 4, ->a7
    addi a1, 5, ->a1
    addi a2, 6, ->a2
    addi a3, 7, ->a3
    addi a4, 8, ->a4
    addi a5, 9, ->a5
    addi a6, 1, ->a6
    addi a7, 2, ->a7
    addi a1, 3, ->a1
    addi a2, 4, ->a2
    addi a3, 5, ->a3
    addi a4, 6, ->a4
    addi a5, 7, ->a5
    addi a6, 8, ->a6
    addi a7, 9, ->a7
    addi a1, 1, ->a1
    addi a2, 2, ->a2
    addi a3, 3, ->a3
    addi a4, 4, ->a4
    addi a5, 5, ->a5
    addi a6, 6, ->a6
    addi a7, 7, ->a7
    addi a1, 8, ->a1
    addi a2, 9, ->a2
    addi a3, 1, ->a3
    addi a4, 2, ->a4
    addi a5, 3, ->a5
    (add a0, a1, ->a0)*264
    C.BSTOP
  expect: {a0: 0x9249249249312f0, a1: 0xbd, a2: 0xc0, a3: 0xba, a4: 0xbd, a5: 0xc0, a6: 0xbf, a7: 0xc1}
- name: pushes of T
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->t
    c.movi 2, ->t
    c.movi 3, ->t
    c.movi 4, ->t
    (add t#1, t#4, ->t; add t#2, t#4, ->t; add t#3, t#4, ->t)*88
    c.movr t#1, ->a0
    c.movr t#2, ->a1
    c.movr t#3, ->a2
    c.movr t#4, ->a3
    C.BSTOP
  expect: {a0: 0xb9b5b66102806221, a1: 0x1d5df8ac581775b0, a2: 0x21bd41e0ec24c6d2, a3: 0x7cdf42c0b2b8af7d, t: [0xb9b5b66102806221, 0x1d5df8ac581775b0, 0x21bd41e0ec24c6d2, 0x7cdf42c0b2b8af7d]}
- name: pushes of U
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->u
    c.movi 2, ->u
    c.movi 3, ->u
    c.movi 4, ->u
    (add u#1, u#4, ->u; add u#2, u#4, ->u; add u#3, u#4, ->u)*88
    c.movr u#1, ->a0
    c.movr u#2, ->a1
    c.movr u#3, ->a2
    c.movr u#4, ->a3
    C.BSTOP
  expect: {a0: 0xb9b5b66102806221, a1: 0x1d5df8ac581775b0, a2: 0x21bd41e0ec24c6d2, a3: 0x7cdf42c0b2b8af7d, u: [0xb9b5b66102806221, 0x1d5df8ac581775b0, 0x21bd41e0ec24c6d2, 0x7cdf42c0b2b8af7d]}
- name: products
  given: {a0: 0x4000000000000005, a1: 3, a2: 0x400, memory: {0x400: 01}}
  run: C.BSTART.STD FALL; (mul a0, a1, ->a0)*264; C.BSTOP
  expect: {a0: 0xcbf545648413c425}
- name: quotients
  given: {a0: 0x4000000000000005, a1: 3, a2: 0x400, memory: {0x400: 01}}
  run: C.BSTART.STD FALL; (div a0, a1, ->ra; add a0, ra<<3, ->a0)*264; C.BSTOP
  expect: {a0: 0xf4009393ef2eb89d, ra: 0x162e990d72d5b3b1}
- name: atomics
  given: {a0: 0x4000000000000005, a1: 3, a2: 0x400, memory: {0x400: 01}}
  run: C.BSTART.STD FALL; (ld.add [a2], a0, ->a0)*264; C.BSTOP
  expect: {a0: 0x1cf89688680fa3f5, memory: {0x400: 91c40156a25c1523}}
- name: floating sums
  tags: [numeric-profile]
  given: {a0: 0x4000000000000005, a1: 3, a2: 0x400, memory: {0x400: 01}}
  run: C.BSTART.FP FALL; (fadd.fd a0, a0, ->a0)*264; C.BSTOP
  expect: {a0: 0x5080000000000005}
- name: system registers
  given: {a0: 0x4000000000000005, a1: 3, a2: 0x400, memory: {0x400: 01}}
  run: C.BSTART.SYS FALL; (ssrswap a0, THREAD_PTR, ->ra; add a0, ra, ->a0)*264; C.BSTOP
  expect: {a0: 0xfc347b08dba4c575, ra: 0x65299d684b2a5b95}
- name: trips of a loop
  given: {a0: 0x108}
  run: "(C.BSTART COND, 0; subi a0, 1, ->a0; setc.ne a0, zero; C.BSTOP)*264"
  expect: {tpc: 0x10c, a0: 0}
- name: bundles
  run: "(C.BSTART.STD FALL; addi x3, 1, ->x3)*264; C.BSTOP"
  expect: {x3: 0x108}
- name: nested calls
  given: {sp: 0x400}
  run: "(BSTART.CALL 5, 2, ->ra; C.BSTOP; FENTRY [ra ~ ra], sp!, 8)*70; (FRET.STK [ra ~ ra], sp!, 8)*70"
  expect: {tpc: 0x106, ra: 0x106, memory: {0x1d0: cc04000000000000 be04000000000000 b004000000000000 a204000000000000 9404000000000000 8604000000000000 7804000000000000 6a04000000000000 5c04000000000000 4e04000000000000 4004000000000000 3204000000000000 2404000000000000 1604000000000000 0804000000000000 fa03000000000000 ec03000000000000 de03000000000000 d003000000000000 c203000000000000 b403000000000000 a603000000000000 9803000000000000 8a03000000000000 7c03000000000000 6e03000000000000 6003000000000000 5203000000000000 4403000000000000 3603000000000000 2803000000000000 1a03000000000000 0c03000000000000 fe02000000000000 f002000000000000 e202000000000000 d402000000000000 c602000000000000 b802000000000000 aa02000000000000 9c02000000000000 8e02000000000000 8002000000000000 7202000000000000 6402000000000000 5602000000000000 4802000000000000 3a02000000000000 2c02000000000000 1e02000000000000 1002000000000000 0202000000000000 f401000000000000 e601000000000000 d801000000000000 ca01000000000000 bc01000000000000 ae01000000000000 a001000000000000 9201000000000000 8401000000000000 7601000000000000 6801000000000000 5a01000000000000 4c01000000000000 3e01000000000000 3001000000000000 2201000000000000 1401000000000000 0601}}
- name: tile results
  given: {a0: 3, tiles: {T#1: U32 | 1 2}}
  run: |
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#2, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#2, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#3, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#3, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#4, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#4, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#5, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#5, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#5, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#6, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#6, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#6, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#7, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#7, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#7, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#7, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#8, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#8, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#8, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#9, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#9, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#9, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#9, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#10, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#10, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#10, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#10, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#11, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#11, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#11, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#11, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#12, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#12, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#12, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#12, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#13, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#13, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#13, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#13, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#14, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#14, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#14, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#14, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#15, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#15, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#15, mask=1111, <last>, ->N<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#15, mask=1111, <last>, ->T<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#16, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#16, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#16, mask=1111, <last>, ->N<128B>; C.BSTOP
  expect:
    tiles:
      T#2: U32 | 13 14
      T#3: U32 | 25 26
      T#4: U32 | 37 38
      T#5: U32 | 49 50
      T#6: U32 | 61 62
      T#7: U32 | 73 74
      T#8: U32 | 85 86
      T#9: U32 | 97 98
      T#10: U32 | 109 110
      T#11: U32 | 121 122
      T#12: U32 | 133 134
      T#13: U32 | 145 146
      T#14: U32 | 157 158
      T#15: U32 | 169 170
      T#16: U32 | 181 182
      U#1: U32 | 4 5
      U#2: U32 | 16 17
      U#3: U32 | 28 29
      U#4: U32 | 40 41
      U#5: U32 | 52 53
      U#6: U32 | 64 65
      U#7: U32 | 76 77
      U#8: U32 | 88 89
      U#9: U32 | 100 101
      U#10: U32 | 112 113
      U#11: U32 | 124 125
      U#12: U32 | 136 137
      U#13: U32 | 148 149
      U#14: U32 | 160 161
      U#15: U32 | 172 173
      U#16: U32 | 184 185
      M#1: U32 | 7 8
      M#2: U32 | 19 20
      M#3: U32 | 31 32
      M#4: U32 | 43 44
      M#5: U32 | 55 56
      M#6: U32 | 67 68
      M#7: U32 | 79 80
      M#8: U32 | 91 92
      M#9: U32 | 103 104
      M#10: U32 | 115 116
      M#11: U32 | 127 128
      M#12: U32 | 139 140
      M#13: U32 | 151 152
      M#14: U32 | 163 164
      M#15: U32 | 175 176
      M#16: U32 | 187 188
      N#1: U32 | 10 11
      N#2: U32 | 22 23
      N#3: U32 | 34 35
      N#4: U32 | 46 47
      N#5: U32 | 58 59
      N#6: U32 | 70 71
      N#7: U32 | 82 83
      N#8: U32 | 94 95
      N#9: U32 | 106 107
      N#10: U32 | 118 119
      N#11: U32 | 130 131
      N#12: U32 | 142 143
      N#13: U32 | 154 155
      N#14: U32 | 166 167
      N#15: U32 | 178 179
      N#16: U32 | 190 191
- name: tile stores
  given: {a0: 0x400, a1: 8, tiles: {T#1: U32 | 1 2}}
  run: "(BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTART.STD FALL; addi a0, 8, ->a0)*70; C.BSTOP"
  expect: {a0: 0x630, memory: {0x400: (0100000002000000)*69 0100000002}}
- name: pushes of T, with U kept
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->t
    c.movi 2, ->t
    c.movi 3, ->t
    c.movi 4, ->t
    c.movi 1, ->u
    c.movi 2, ->u
    c.movi 3, ->u
    c.movi 4, ->u
    (addi t#1, 9, ->t)*264
    c.movr u#1, ->a1
    c.movr u#2, ->a2
    c.movr u#3, ->a3
    c.movr u#4, ->a4
    C.BSTOP
  expect: {a1: 4, a2: 3, a3: 2, a4: 1, t: [0x94c, 0x943, 0x93a, 0x931], u: [4, 3, 2, 1]}
- name: pushes of U, with T kept
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->t
    c.movi 2, ->t
    c.movi 3, ->t
    c.movi 4, ->t
    c.movi 1, ->u
    c.movi 2, ->u
    c.movi 3, ->u
    c.movi 4, ->u
    (addi u#1, 9, ->u)*264
    c.movr t#1, ->a1
    c.movr t#2, ->a2
    c.movr t#3, ->a3
    c.movr t#4, ->a4
    C.BSTOP
  expect: {a1: 4, a2: 3, a3: 2, a4: 1, t: [4, 3, 2, 1], u: [0x94c, 0x943, 0x93a, 0x931]}
- name: sums, with T kept
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->t
    c.movi 2, ->t
    c.movi 3, ->t
    c.movi 4, ->t
    c.movi 1, ->u
    c.movi 2, ->u
    c.movi 3, ->u
    c.movi 4, ->u
    (addi a0, 9, ->a0)*264
    c.movr t#1, ->a1
    c.movr t#2, ->a2
    c.movr t#3, ->a3
    c.movr t#4, ->a4
    C.BSTOP
- name: sums, with U kept
  run: |
    C.BSTART.STD FALL
    c.movi 1, ->t
    c.movi 2, ->t
    c.movi 3, ->t
    c.movi 4, ->t
    c.movi 1, ->u
    c.movi 2, ->u
    c.movi 3, ->u
    c.movi 4, ->u
    (addi a0, 9, ->a0)*264
    c.movr u#1, ->a1
    c.movr u#2, ->a2
    c.movr u#3, ->a3
    c.movr u#4, ->a4
    C.BSTOP
