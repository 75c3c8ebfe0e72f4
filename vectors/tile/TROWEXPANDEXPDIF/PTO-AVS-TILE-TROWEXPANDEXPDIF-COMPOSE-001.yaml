id: PTO-AVS-TILE-TROWEXPANDEXPDIF-COMPOSE-001
summary: "TROWEXPANDEXPDIF: floats"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
rule: The difference is rounded, and its exponential is at most one value from the nearest
tags: [numeric-profile]
cases:
- name: FP32 corners
  given:
    tiles:
      T#1: FP32 | 1.7 | -2.1 | 3.3 | -0.7 | -5.6 | 0.1 | -9.2 | 0x33800000 | 10 | 9 | -9 | 0xff7fffff | 0x7f7fffff | 1 | 0xff7fffff | -inf | 0x3e96c1cc | 0x3fb26a5f | 0xc0177c2e | 0xbfdc0c79 | 0x40731518 | 0xbfdc0c79 | 0xbe991204 | 0xbf7923c1 | 0xbfdc0c79 | 0xc0c39779 | 0x3ee7b530 | 0xbfdc0c79 | 0x3f007ab7 | 0xbfb4b3bf | 0xbed6ff3f | 0xc0e68cf1 (| 0 | 1e-45 | 1.5 | inf | snan | -0 | -1e-45 | -1.5 | -inf | 0xffc00001)*2 | 0x31600000 | 0xb1600000 | 0 | 1e-45 | 1.5 | inf | snan | -0 | -1e-45 (| -inf | 0xffc00001 | 0 | 1e-45 | 1.5 | inf | snan | -0 | -1e-45 | -1.5)*4 | -inf | 0xffc00001 | 0x7f7fffff | 0xff7fffff | 0 | 1e-45 | inf | snan | -0 | -1e-45 (| 0xffc00001 | 0 | 1e-45 | 1.5 | inf | snan | -0 | -1e-45 | -1.5 | -inf)*2 | 0xffc00001
      U#1: FP32 (| 0.3)*4 (| -6.9)*4 (| 0x34e00000)*4 (| 0xff7fffff)*4 (| 0xbfdc0c79)*3 | 0x3fe65b63 | 0xbfdc0c79 | 0x3f5a41fa | 0xbfdc0c79 | 0xbfdc0c79 | 0x3e9a3443 | 0xbfdc0c79 | 0xbfdc0c79 | 0x3f899e71 (| 0xbfdc0c79)*4 (| 0)*10 (| 1e-45)*10 | 0.3 | 0.3 (| 1.5)*9 (| inf)*10 (| snan)*10 (| -0)*10 (| -1e-45)*10 | -0.3 | -0.3 (| -1.5)*7 (| -inf)*10 (| 0xffc00001)*10
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 1, 132, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP32 ulps=1 | 0x4081c434 | 0x3db9ca57 | 0x41a0af2e | 0x3ebc5ab2 | 0x406ad5c5 | 0x44891443 | 0x3dcd5486 | 0x44781196 | 0x46ac14ee | 0x45fd38ac | 0x39016791 | 0 | inf | inf | 1 | 0 | 0x40efaea4 | 0x41b3e858 | 0x3f05ef55 | 0x3cf2c563 | 0x4378f5cf | 0x3d9c7a84 | 0x408468e3 | 0x4006f002 | 0x3e07cc09 | 0x3c4a8aee | 0x410c5e6c | 0x3d7a81da | 0x41137713 | 0x3fae107e | 0x406aa68d | 0x3b87dc75 (| 1 | 1 | 0x408f69ff | inf | nan | 1 | 1 | 0x3e647c3c | 0 | nan)*2 | 0x3f3da643 | 0x3f3da643 | 0x3e647c3c | 0x3e647c3c | 1 | inf | nan | 0x3e647c3c | 0x3e647c3c | 0 | nan | 0 | 0 | 0 | nan | nan | 0 | 0 | 0 | 0 (| nan)*11 (| 1 | 1 | 0x408f69ff | inf | nan | 1 | 1 | 0x3e647c3c | 0 | nan)*2 | inf | 0 | 0x408f69ff | 0x408f69ff | inf | nan | 0x408f69ff | 0x408f69ff | nan (| inf)*4 | nan | inf | inf | inf (| nan)*12
- name: FP16 corners
  given:
    tiles:
      T#1: FP16 | 1.7 | -2.1 | 3.3 | -0.7 | -5.6 | 0.1 | 0xc89a | 0x1000 | 10 | 9 | -9 | -65504 | 65504 | 1 | -65504 | -inf | 1.396 | 0x3990 | -7.41 | 1.396 | -1.967 | 0.3567 | 1.396 | 0.803 | 1.396 | 1.565 | -3.662 | -0.8423 | -1.553 | -0.6523 | 1.396 | 1.396 (| 0 | 6e-8 | 1.5 | inf | snan | -0 | -6e-8 | -1.5 | -inf | 0xfe01)*2 | 0 | 6e-8 | inf | snan | -0 | -6e-8 (| -inf | 0xfe01 | 0 | 6e-8 | 1.5 | inf | snan | -0 | -6e-8 | -1.5)*4 | -inf | 0xfe01 | 1.5 | 65504 | -65504 | 0 | 6e-8 | inf | snan | -0 | -6e-8 | 0xfe01 | -1.5 (| 0 | 6e-8 | 1.5 | inf | snan | -0 | -6e-8 | -1.5 | -inf | 0xfe01)*2
      U#1: FP16 (| 0.3)*4 (| -6.9)*4 (| 0x1b00)*4 (| -65504)*4 | -6.81 | 1.396 | 1.396 | -3.742 | 1.396 | 1.396 | 0xc44c | 1.396 | 1.726 (| 1.396)*5 | 5.46 | 2.002 (| 0)*10 (| 6e-8)*10 (| 1.5)*8 (| inf)*10 (| snan)*10 (| -0)*10 (| -6e-8)*10 | -0.3 | -0.3 | -0.3 (| -1.5)*7 | -6.9 (| -inf)*10 (| 0xfe01)*10
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP16 ulps=1 | 4.06 | 0.0907 | 20.08 | 0.368 | 3.658 | 1097 | 0.0998 | 990.5 | 22032 | 8104 | 0x080b | 0 | inf | inf | 1 | 0 | 3652 | 0.496 | 0x08eb | 170.875 | 0.0346 | 0.3535 | 297.5 | 0.5527 | 0.7197 | 1.184 | 0x1e82 | 0.1066 | 0.05237 | 0.1289 | 0.01721 | 0.546 (| 1 | 1 | 4.48 | inf | nan | 1 | 1 | 0.2231 | 0 | nan)*2 | 0.2231 | 0.2231 | inf | nan | 0.2231 | 0.2231 | 0 | nan | 0 | 0 | 0 | nan | nan | 0 | 0 | 0 | 0 (| nan)*11 (| 1 | 1 | 4.48 | inf | nan | 1 | 1 | 0.2231 | 0 | nan)*2 | 0x460c | inf | 0 | 4.48 | 4.48 | inf | nan | 4.48 | 4.48 | nan | 221 (| inf)*4 | nan | inf | inf | inf (| nan)*12
- name: BF16 corners
  given:
    tiles:
      T#1: BF16 | 0x3fda | 0xc006 | 0x4053 | -0.7 | 0xc0b3 | 0.1 | -9.1875 | 0x3b80 | 10 | 9 | -9 | 0xff7f | 3.39e38 | 1 | 0xff7f | -inf (| -1.51)*5 | 5.625 (| -1.51)*5 | -4.375 | -1.51 | -7.3125 | -1.51 | -0.465 (| 0 | 9e-41 | 1.5 | inf | snan | -0 | -9e-41 | -1.5 | -inf | 0xffc1)*2 | 0x3940 (| 0 | 9e-41 | 1.5 | inf | snan | -0 | -9e-41 | -1.5 | -inf | 0xffc1)*5 | 3.39e38 | 0xff7f | 0 | 9e-41 | inf | snan | -0 | -9e-41 (| 0xffc1 | 0 | 9e-41 | 1.5 | inf | snan | -0 | -9e-41 | -1.5 | -inf)*2 | 0xffc1
      U#1: BF16 (| 0.3)*4 (| 0xc0dd)*4 (| 0x3ce0)*4 (| 0xff7f)*4 | 5.625 | 0.69 | 0xc07d | -0.875 | -6.125 | -1.51 | 0.902 | 4.5 | 4.90625 | -0.268 | 0.793 | -1.51 | 2.375 | -1.51 | -5.3125 | -1.51 (| 0)*10 (| 9e-41)*10 | 0.3 (| 1.5)*10 (| inf)*10 (| snan)*10 (| -0)*10 (| -9e-41)*10 | -0.3 | -0.3 (| -1.5)*7 (| -inf)*10 (| 0xffc1)*10
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; C.B.DIMI 1, 132, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: BF16 ulps=1 | 4.09375 | 0.092 | 20.125 | 0x3ebc | 3.71875 | 1096 | 0.102 | 1000 | 22016 | 8096 | 0x3901 | 0 | inf | inf | 1 | 0 | 0x3a53 | 0.1104 | 11.4375 | 0.53125 | 102 | 1240 | 0.0903 | 0.00247 | 0.00165 | 0x3e94 | 0.1006 | 0.0564 | 0.0208 | 0.00299 | 45.25 | 2.84375 (| 1 | 1 | 4.46875 | inf | nan | 1 | 1 | 0.223 | 0 | nan)*2 | 0x3f3e | 0.223 | 0.223 | 1 | inf | nan | 0.223 | 0.223 | 0.0498 | 0 | nan | 0 | 0 | 0 | nan | nan | 0 | 0 | 0 | 0 (| nan)*11 (| 1 | 1 | 4.46875 | inf | nan | 1 | 1 | 0.223 | 0 | nan)*2 | inf | 0 | 4.46875 | 4.46875 | inf | nan | 4.46875 | 4.46875 | nan (| inf)*4 | nan | inf | inf | inf (| nan)*12
