id: PTO-AVS-TILE-TDEQUANT-AFFINE-001
summary: "TDEQUANT: dequantised values"
instruction: TDEQUANT
origin: avs fill, with the model's results
rule: The zero point is subtracted without wrapping, and the product is rounded once
given: {a0: 0x3f800002, tiles: {T#1: S8 valid=2x8 cycle step=2 | 2}}
run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect:
  flags: inexact
  tiles:
    U#1: FP32
     | 0xc1700004 0xc1500003 0xc1300003 0xc1100002 0xc0e00004 0xc0a00002 0xc0400003 0xbf800002
     | 0x3f800002 0x40400003 0x40a00002 0x40e00004 0x41100002 0x41300003 0x41500003 0x41700004
cases:
- name: a high zero point
  given: {a0: 0x3f000000, a1: 127, tiles: {T#1: S8 | -128 -1 127}}
  expect: {tiles: {U#1: FP32 | -127.5 -64 0}}
- name: all of S8
  given: {a0: 0x40400000, a1: -128, tiles: {T#1: S8 valid=16x16 cycle step=1 | 0}}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 16, 16, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: FP32
       | 384 387 390 393 396 399 402 405 408 411 414 417 420 423 426 429
       | 432 435 438 441 444 447 450 453 456 459 462 465 468 471 474 477
       | 480 483 486 489 492 495 498 501 504 507 510 513 516 519 522 525
       | 528 531 534 537 540 543 546 549 552 555 558 561 564 567 570 573
       | 576 579 582 585 588 591 594 597 600 603 606 609 612 615 618 621
       | 624 627 630 633 636 639 642 645 648 651 654 657 660 663 666 669
       | 672 675 678 681 684 687 690 693 696 699 702 705 708 711 714 717
       | 720 723 726 729 732 735 738 741 744 747 750 753 756 759 762 765
       | 0 3 6 9 12 15 18 21 24 27 30 33 36 39 42 45
       | 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93
       | 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141
       | 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189
       | 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237
       | 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285
       | 288 291 294 297 300 303 306 309 312 315 318 321 324 327 330 333
       | 336 339 342 345 348 351 354 357 360 363 366 369 372 375 378 381
- name: subnormals from S8
  given: {a0: 1, a1: 2, tiles: {T#1: S8 | 1 3 100}}
  expect: {tiles: {U#1: FP32 | -1e-45 1e-45 0x00000062}}
- name: an overflow from S8
  given: {a0: 0x7f7fffff, a1: 2, tiles: {T#1: S8 | 3 4 0}}
  expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0x7f7fffff inf -inf}}
- name: S8, RMode 0
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8, RNE
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RNE; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8, RTZ
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RTZ; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile1 FP32
       | 0xc1700003 0xc1500003 0xc1300002 0xc1100002 0xc0e00003 0xc0a00002 0xc0400003 0xbf800002
       | 0x3f800002 0x40400003 0x40a00002 0x40e00003 0x41100002 0x41300002 0x41500003 0x41700003
- name: S8, RDN
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RTM; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile2 FP32
       | 0xc1700004 0xc1500004 0xc1300003 0xc1100003 0xc0e00004 0xc0a00003 0xc0400003 0xbf800002
       | 0x3f800002 0x40400003 0x40a00002 0x40e00003 0x41100002 0x41300002 0x41500003 0x41700003
- name: S8, RUP
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RTP; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile3 FP32
       | 0xc1700003 0xc1500003 0xc1300002 0xc1100002 0xc0e00003 0xc0a00002 0xc0400003 0xbf800002
       | 0x3f800002 0x40400003 0x40a00003 0x40e00004 0x41100003 0x41300003 0x41500004 0x41700004
- name: S8, RNA
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RNA; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile4 FP32
       | 0xc1700004 0xc1500003 0xc1300003 0xc1100002 0xc0e00004 0xc0a00003 0xc0400003 0xbf800002
       | 0x3f800002 0x40400003 0x40a00003 0x40e00004 0x41100002 0x41300003 0x41500003 0x41700004
- name: S8, RTO
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RTO; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile5 FP32
       | 0xc1700003 0xc1500003 0xc1300003 0xc1100003 0xc0e00003 0xc0a00003 0xc0400003 0xbf800002
       | 0x3f800002 0x40400003 0x40a00003 0x40e00003 0x41100003 0x41300003 0x41500003 0x41700003
- name: S8, RHB
  given: {a1: 17}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero, RHB; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: &tile6 FP32
       | 0xc1700004 0xc1500003 0xc1300003 0xc1100002 0xc0e00003 0xc0a00002 0xc0400003 0xbf800002
       | 0x3f800002 0x40400003 0x40a00003 0x40e00004 0x41100002 0x41300003 0x41500003 0x41700004
- name: all of U8
  given: {a0: 0x40400000, tiles: {T#1: U8 valid=16x16 cycle step=1 | 0}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 16, 16, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    tiles:
      U#1: FP32
       | 0 3 6 9 12 15 18 21 24 27 30 33 36 39 42 45
       | 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93
       | 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141
       | 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189
       | 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237
       | 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285
       | 288 291 294 297 300 303 306 309 312 315 318 321 324 327 330 333
       | 336 339 342 345 348 351 354 357 360 363 366 369 372 375 378 381
       | 384 387 390 393 396 399 402 405 408 411 414 417 420 423 426 429
       | 432 435 438 441 444 447 450 453 456 459 462 465 468 471 474 477
       | 480 483 486 489 492 495 498 501 504 507 510 513 516 519 522 525
       | 528 531 534 537 540 543 546 549 552 555 558 561 564 567 570 573
       | 576 579 582 585 588 591 594 597 600 603 606 609 612 615 618 621
       | 624 627 630 633 636 639 642 645 648 651 654 657 660 663 666 669
       | 672 675 678 681 684 687 690 693 696 699 702 705 708 711 714 717
       | 720 723 726 729 732 735 738 741 744 747 750 753 756 759 762 765
- name: subnormals from U8
  given: {a0: 1, a1: 2, tiles: {T#1: U8 | 1 3 100}}
  run: &run7 BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -1e-45 1e-45 0x00000062}}
- name: an overflow from U8
  given: {a0: 0x7f7fffff, a1: 2, tiles: {T#1: U8 | 3 4 0}}
  run: *run7
  expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0x7f7fffff inf -inf}}
- name: U8, RMode 0
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8, RNE
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RNE; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: U8, RTZ
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RTZ; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile1
- name: U8, RDN
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RTM; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile2
- name: U8, RUP
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RTP; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile3
- name: U8, RNA
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RNA; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile4
- name: U8, RTO
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RTO; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile5
- name: U8, RHB
  given: {a1: 17, tiles: {T#1: U8 valid=2x8 cycle step=2 | 2}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero, RHB; C.B.DIMI 8, 2, 8; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: *tile6
- name: flags already set
  given: {a0: 0x3f800001, flags: divide-by-zero underflow, tiles: {T#1: U8 | 3}}
  run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero underflow inexact, tiles: {U#1: FP32 | 0x40400002}}
